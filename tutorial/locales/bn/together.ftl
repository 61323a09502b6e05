## খেলা সাজানো

together-link = পরিবার বা বন্ধুদের সঙ্গে খেলুন
together-heading = সবাই মিলে { $game }
together-start = নতুন খেলা শুরু করুন
together-how = কীভাবে খেলবেন?
together-phones = যার যার ফোনে
together-one-phone = এক ফোনে, হাতে হাতে
together-seats = কয়জনের খেলা?
together-coach = খেলার সময় পরামর্শ নেওয়া যাবে?
together-coach-yes = যাবে
together-coach-no = যাবে না

## এক ফোনে

one-phone-title = এক ফোনে
one-phone-continue = এই ফোনের চলতি খেলায় ফিরুন
one-phone-names = যাঁরা খেলবেন, তাঁদের নাম লিখুন। যে আসন খালি রাখবেন, সেখানে কম্পিউটার খেলবে।
one-phone-needs-two = অন্তত দুজনের নাম লিখুন। একা কম্পিউটারের সঙ্গে খেলতে চাইলে “খেলুন” পাতায় ফিরে যান।
one-phone-pass = ফোনটি { $seat-to } দিন। আর কেউ তাকাবেন না।
one-phone-offer = নিজের তাস দেখতে নামে চাপ দিন।
control-look = আমি { $seat }, তাস দেখান
control-all-pass-offer = সবাই পাস
control-rest-pass = বাকিরা পাস
control-all-agree = সবাই রাজি

## নম্বর দেওয়া টেবিল

shared-open = টেবিল খুলুন
shared-join-heading = নম্বর লিখে টেবিলে যোগ দিন
shared-code = টেবিলের নম্বর
shared-back-to = { $number } নম্বর টেবিলে ফিরুন
shared-heading = { $game } খেলার টেবিল
shared-title = টেবিল { $number }
shared-how = অন্যরা কোডটি স্ক্যান করবেন। অথবা প্রথম পাতায় “পরিবার বা বন্ধুদের সঙ্গে খেলুন” চেপে নম্বরটি লিখবেন।
shared-invite = লিংক পাঠান
    .about = চাইলে লিংকও পাঠাতে পারেন।
    .copied = কপি হয়েছে
shared-seat = { $seat } নম্বর আসন
shared-seating = { $game ->
        [twenty-nine] ১ আর ৩ নম্বর এক দল, ২ আর ৪ নম্বর আরেক দল।
       *[other] আসনের নম্বর ধরে পরপর পালা আসবে।
    }
shared-you = { $name } (আপনি)
shared-free = খালি থাকলে কম্পিউটার
shared-sit = খেলতে বসুন
shared-sit-here = এখানে বসুন
shared-replace = ওনার জায়গায় বসুন
shared-stand-up = আসন ছাড়ুন
shared-remove = বাদ দিন
shared-host-begins = আপনি বসেছেন। { $name } তাস বাঁটলেই খেলা শুরু।
shared-with-coach = খেলার সময় পরামর্শ নেওয়া যাবে।
shared-no-coach = খেলার সময় পরামর্শ নেওয়া যাবে না।
shared-idle = { $days } দিন কেউ চাল না দিলে টেবিলটি মুছে যাবে।
shared-other-tables = অন্য টেবিল
shared-unavailable = এই ঠিকানায় শুধু এক ফোনেই সবাই মিলে খেলা যায়। যার যার ফোনে খেলতে হলে কাউকে কম্পিউটারে তাসের পাঠশালা চালাতে হবে।
shared-needs-code = টেবিলের নম্বরে { $digits }টি অঙ্ক থাকে।
shared-no-such-code = এই নম্বরে কোনো টেবিল নেই। নম্বরটি মিলিয়ে আবার লিখুন।
shared-gone = এই টেবিলটি আর নেই।
shared-not-seated = এই টেবিলে আপনার আসন নেই।
shared-name-taken = এই টেবিলে { $name } নামে একজন আছেন। অন্য নাম দিন।
shared-seat-taken = ওই আসনে এইমাত্র আরেকজন বসে পড়েছেন।
shared-full = এই টেবিলে আর জায়গা নেই।
shared-wait-for-a-seat = এখন খেলা চলছে। এই পাতায় থাকুন, আবার তাস বাঁটার আগে বসতে পারবেন।
shared-too-many = এই সার্ভারে { $most }টি টেবিল খোলা আছে, আর জায়গা নেই। পরে চেষ্টা করুন, অথবা এক ফোনে খেলুন।

## টেবিলে

offer-to-all = { $offer ->
        [claim] ফেলা তাসটি কেউ শাস্তির কার্ডসহ দাবি করবেন?
        [double] যাঁরা ডাক নেননি, তাঁদের কেউ ডাবল দেবেন?
        [redouble] ডাক নেওয়া দলের কেউ রিডাবল দেবেন?
        [set] যাঁরা ডাক নেননি, তাঁদের কেউ “সেট” ডাকবেন?
       *[single] কেউ একক ডাক দেবেন?
    }
offer-to-others = উত্তরের অপেক্ষা চলছে।
offer-seconds = { $seconds } সেকেন্ডে না বললে পাস
offer-answered = আপনি উত্তর দিয়েছেন। একাধিক জন চাইলে যাঁর পালা আগে, তিনিই পাবেন।
undo-asks = { $seat } এই চালটি ফেরাতে চান:
undo-waits = পরের চালের আগে সবাই রাজি হলে চালটি ফেরানো হবে।
undo-refused = সবাই রাজি হননি, তাই চালটি থাকল।
undo-done = সবাই রাজি, তাই চালটি ফেরানো হলো।
control-agree = রাজি
control-refuse = না
shared-waits = এখনও তৈরি হননি: { $seats }।
shared-away = { $seat-of } হয়ে কম্পিউটার খেলছে।
shared-you-are-away = আপনার হয়ে কম্পিউটার খেলছে।
control-stand-in = { $seat-of } হয়ে কম্পিউটার খেলুক
control-leave = আমার হয়ে কম্পিউটার খেলুক
control-own-seat = আবার নিজে খেলুন

## ক্লাসে

room-tables = টেবিলে খেলা
lobby-table = আপনার টেবিলের খেলা ফিরে দেখুন
review-waits = সব টেবিলে এই দান শেষ হলে পুরো হিসাব পাবেন, খেলাও ফিরে দেখতে পারবেন।
review-of-deal = { $deal } নম্বর দান ফিরে দেখুন
tables-about = { $game }: কে কোথায় বসবেন, ঠিক হবে লটারিতে; খালি আসনে খেলবে কম্পিউটার। সব টেবিলে একই তাস পড়বে, তাই পরে মিলিয়ে দেখতে পারবেন।
tables-deals = কয় দান খেলা হবে?
tables-absent = আজ আসেননি { $pupils } জন
tables-absent-about = যাঁরা আসেননি, তাঁদের নামে টিক দিন।
tables-seat = { $pupils } জনকে খেলতে বসান
tables-again = নতুন করে বসান
tables-replaces = এই টেবিলগুলো আর এদের ফল মুছে যাবে। নিয়ম ভাঙা চালগুলো ক্লাসের ফলাফলে থাকবে।
tables-end = খেলা শেষ করুন
tables-end-about = চলতি দানগুলো যেখানে আছে সেখানেই থামবে। শেষ হওয়া সব দান তখন দেখানো যাবে।
tables-end-sure = হ্যাঁ, শেষ করুন
tables-ended = শিক্ষক খেলা শেষ করেছেন।
tables-all-played = আপনাদের টেবিলের সব দান শেষ।
tables-done = সব দান শেষ
tables-deal = দান { $deal }
tables-deal-done = { $deal } নম্বর দানের ফল ({ $done }/{ $tables })
tables-side-by-side = { $deal } নম্বর দান: কোন টেবিলে কী হলো
tables-still-playing = সব টেবিলে এই দান শেষ হলে, অথবা আপনি খেলা শেষ করলে, এটি দেখা যাবে।
tables-none-finished = এই দান কোনো টেবিলেই শেষ হয়নি।
tables-replay = কোনো টেবিলের খেলা চাল ধরে ধরে দেখাতে তার নম্বরে চাপ দিন।
tables-who-sat = { $seat } নম্বর: { $name }
tables-refusals = কোন নিয়মে কত ভুল চাল
side-points = { $points } পয়েন্ট
tables-deal-of = দান { $deal }/{ $deals }
one-phone-name = { $seat }
tables-figure = { $label }: { $figure }
clash-one-phone = { $game }: এক ফোনে যে খেলা শেষ হয়নি
lobby-back-to-table = আপনার টেবিলে ফিরুন
tables-latecomers = যাঁরা এখনও বসেননি, নামে চাপ দিয়ে তাঁদের বসান:
tables-play-out = কেউ নেই, এই দান কম্পিউটারই খেলুক
shared-deserted = টেবিলে এখন কেউ নেই, তাই খেলা থেমে আছে।
review-last-hand = আগের দান ফিরে দেখুন
undo-later-moves = পরের চালগুলোও ফিরবে, দেখে ফেলা তাস আবার আসতে পারে।
undo-do-you-agree = রাজি?
tables-first-card-counts = ভেবে তাসে হাত দিন। প্রথমে যে তাস ধরবেন সেটি নিয়মে চলে কি না, শিক্ষক তা দেখতে পাবেন।
tables-computer = { $name } (কম্পিউটার)
shared-name-is-you = নিজের ফোনে সবাই “{ $name }”। অন্য নাম দিন।
tables-player = { $seat }. { $name }
