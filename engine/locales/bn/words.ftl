# সব বার্তায় যে নামগুলো লাগে। কোনো শব্দ শুধরাতে হলে আগে এখানে দেখুন।
# .of হলো সম্বন্ধের রূপ (হরতনের), .to হলো কর্মের রূপ (আপনাকে)।

digits = ০১২৩৪৫৬৭৮৯
list-and = ও
list-or = বা
joker = জোকার

suit-spades = ইস্কাপন
    .of = ইস্কাপনের
suit-hearts = হরতন
    .of = হরতনের
suit-diamonds = রুইতন
    .of = রুইতনের
suit-clubs = চিড়িতন
    .of = চিড়িতনের

rank-ace = টেক্কা
    .of = টেক্কার
rank-two = দুই
    .of = দুইয়ের
rank-three = তিন
    .of = তিনের
rank-four = চার
    .of = চারের
rank-five = পাঁচ
    .of = পাঁচের
rank-six = ছয়
    .of = ছয়ের
rank-seven = সাত
    .of = সাতের
rank-eight = আট
    .of = আটের
rank-nine = নহলা
    .of = নহলার
rank-ten = দহলা
    .of = দহলার
rank-jack = গোলাম
    .of = গোলামের
rank-queen = বিবি
    .of = বিবির
rank-king = সাহেব
    .of = সাহেবের

player-you = আপনি
    .of = আপনার
    .to = আপনাকে
player-partner = আপনার সঙ্গী
    .of = আপনার সঙ্গীর
    .to = আপনার সঙ্গীকে
player-numbered = { $number } নম্বর খেলোয়াড়
    .of = { $number } নম্বর খেলোয়াড়ের
    .to = { $number } নম্বর খেলোয়াড়কে

team-yours = আপনার দল
    .of = আপনার দলের
team-theirs = প্রতিপক্ষ দল
    .of = প্রতিপক্ষ দলের
team-numbered = { $first } ও { $second } নম্বরের দল
    .of = { $first } ও { $second } নম্বরের দলের

## সব খেলার কথা

hand-of = { $seat }: { $cards-count ->
        [0] হাত খালি
       *[other] { $cards }
    }
hand-not-over = এই দান এখনও শেষ হয়নি, তাই নতুন করে তাস বাঁটা যাবে না।
no-such-seat = { $seat } নম্বরে কেউ বসেননি। আসন আছে ১ থেকে { $players } পর্যন্ত।
no-turn = এখন { $seat-of } পালা নয়। { $now }
no-such-move-now = এই চাল এখন দেওয়া যায় না। { $now }
no-card-held = { $seat-of } হাতে { $cards } নেই।
