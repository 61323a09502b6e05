game-twenty-nine = টোয়েন্টি-নাইন
    .about = চারজন, দুই দল, আর একটি লুকানো রং। যত পয়েন্ট ডাকবেন, তত তুলতে হবে।

t-heading-auction = ডাকাডাকি
t-heading-calls = রং করা ও বাড়তি ডাক
t-heading-trick = { $number } নম্বর পিঠ
t-on-the-trick = এই পিঠে পড়েছে: { $cards }
t-hand-too-long = এই হাতে { $found }টি তাস আছে। { $most }টির বেশি হয় না।

t-red = { $pips } লাল
t-black = { $pips } কালো
t-level = ০

## কার পালা

t-wait-auction = এখন { $seat } ডাকবেন, নয়তো পাস দেবেন।
t-wait-trump = এখন { $seat } রং করবেন।
t-wait-double = এখন { $seat } ডাবল দিতে পারেন, নয়তো পাস।
t-wait-redouble = এখন { $seat } রিডাবল দিতে পারেন, নয়তো পাস।
t-wait-single = এখন { $seat } একক ডাক দিতে পারেন, নয়তো পাস।
t-wait-lead = এখন { $seat } প্রথম চাল দেবেন।
t-wait-follow = { $led-of } চাল হয়েছে। এখন { $seat } তাস দেবেন।
t-wait-over = এই দান শেষ।

## যা করা যায় না

t-no-bid-range = ডাক হয় { $low } থেকে { $high } পর্যন্ত। তাই { $bid } ডাকা যায় না।
t-no-bid-left = { $bidder } { $last } ডেকেছেন, এর ওপরে আর ডাক নেই। এখন পাসই দিতে হবে।
t-no-bid-low = { $bidder } আগেই { $last } ডেকেছেন, তাই { $bid } চলবে না। অন্তত { $low } ডাকুন, নয়তো পাস দিন।
t-no-bid-passed = { $seat } আগেই পাস দিয়েছেন। একবার পাস দিলে আর ডাকা যায় না। { $now }
t-no-bid-late = ডাকাডাকি শেষ হয়ে গেছে। { $now }
t-no-trump = যিনি ডাক নেন, শুধু তিনিই রং করেন, ডাকাডাকির ঠিক পরে একবার। { $now }
t-no-double-own = ডাক তো { $seat-of } দলেরই। ডাবল দিতে পারে শুধু অন্য দল। { $now }
t-no-double = রং করার পরে, বাকি চার তাস বাঁটার আগে, দুই প্রতিপক্ষ পালা করে একবারই ডাবলের সুযোগ পান। { $now }
t-no-redouble-here = এই আসরে রিডাবল চলে না। { $now }
t-no-redouble = রিডাবল হয় ডাবলের ঠিক পরে। আগে সুযোগ পান যিনি ডাক নিয়েছেন, তারপর তাঁর সঙ্গী। { $now }
t-no-single = আটটি তাস হাতে আসার পরে, খেলা শুরুর আগে, সবাই পালা করে একবারই একক ডাকের সুযোগ পান। { $now }
t-no-single-safe = { $seat-of } কোনো তাসকে হারানোর মতো একই স্যুটের তাস অন্য কারও হাতে নেই। একক ডাকে ঝুঁকি থাকতে হয়: অন্তত একটি ধরা তাস লাগবে।
t-no-ask = রং দেখতে চাওয়া যায় শুধু নিজের পালায়, যখন চালের স্যুট হাতে নেই। { $now }
t-no-ask-single = একক ডাকের খেলায় রং থাকে না, তাই দেখার কিছু নেই।
t-no-ask-shown = রং আগেই দেখানো হয়েছে: { $trump }।
t-no-ask-leader = এই পিঠে প্রথম চাল { $seat-of }। প্রথম চালে রং দেখতে চাওয়া যায় না, তবে যেকোনো তাস দেওয়া যায়।
t-no-ask-can-follow = { $led-of } চাল হয়েছে, আর { $seat-of } হাতে এখনও { $held } আছে। হাতে { $led } থাকতে রং দেখতে চাওয়া যায় না।
t-no-sitting-out = { $seat-of } দলের অন্যজন একক ডাক খেলছেন, তাই এই তাসগুলো উপুড় করাই থাকবে। { $now }
t-no-play-yet = পিঠের খেলা এখনও শুরু হয়নি, তাই { $card } এখন দেওয়া যাবে না। { $now }
t-no-seventh = { $card } হলো সপ্তম তাস। রং দেখানোর আগে এটি উপুড় থাকবে, খেলা যাবে না।
t-no-such-card = টোয়েন্টি-নাইনে { $card } দিয়ে খেলা হয় না। খেলা হয় শুধু সাত থেকে টেক্কা পর্যন্ত তাসে।
t-no-follow = { $led-of } চাল হয়েছে, আর { $seat-of } হাতে এখনও { $held } আছে। তাই { $card } নয়, { $held-count ->
        [1] সেটিই
        [2] এই দুটির একটি
       *[other] এগুলোর একটি
    } দিতে হবে।
t-no-must-trump = { $seat } রং দেখতে চেয়েছেন, আর হাতে রঙের { $held } আছে। তাই { $card } নয়, { $held-count ->
        [1] সেটি দিয়েই
       *[other] এগুলোর একটি দিয়ে
    } তুরুপ করতে হবে।

## চালটি দিলে কী হবে

t-may-bid = { $bid } ডাকলে { $team-of } অন্তত { $bid } পয়েন্ট তুলতে হবে। পুরো দানে আছে { $total } পয়েন্ট।
t-may-pass = পাস দিলে এই দানে আর ডাকতে পারবেন না।
t-may-decline = পাস দিলে সব যেমন আছে তেমনই থাকবে।
t-may-trump = রং হবে { $trump }। কেউ দেখতে না চাওয়া পর্যন্ত তা লুকানো থাকবে।
t-may-seventh = আপনার সপ্তম তাসটি যে স্যুটের, সেটিই রং হবে। রং দেখানোর আগে তাসটি উপুড় থাকবে।
t-may-double = ডাবল দিলে হার-জিত বাড়বে: ডাক উঠলে ওরা পাবে { $pips } লাল, না উঠলে { $pips } কালো।
t-may-redouble = রিডাবল দিলে হার-জিত আরও বাড়বে: ডাক উঠলে { $pips } লাল, না উঠলে { $pips } কালো।
t-may-single = একক ডাক মানে একাই সব পিঠ নেওয়া: উঠলে { $pips } লাল, না উঠলে { $pips } কালো। বড় তাসের কাছে ধরা পড়তে পারে { $risks-or }।
t-may-ask = চালের স্যুট আপনার হাতে নেই, তাই রং দেখতে চাইতে পারেন। তখন হাতে রং থাকলে তুরুপ করতেই হবে।
t-may-play = { $card } দিতে পারেন। { $points-count ->
        [0] এতে পয়েন্ট নেই।
       *[other] এতে { $points } পয়েন্ট।
    }
t-may-end = পিঠটি পাবেন { $seat }, { $points-count ->
        [0] তবে তাতে পয়েন্ট নেই।
       *[other] সঙ্গে { $points } পয়েন্ট।
    }

## তাসটি পিঠে কী করে

t-card-leads = এটি { $led-of } চাল: যাঁর হাতে { $led } আছে, তাঁকে { $led } দিতে হবে।
t-card-beats = এটি { $best } তাসের চেয়ে বড়।
t-card-weaker = এটি { $best } তাসের চেয়ে ছোট।
t-card-under-trump = এটি { $led } ঠিকই, কিন্তু { $best } দিয়ে তুরুপ হয়ে গেছে, তাই পিঠ পাবে না।
t-card-thrown = এটি { $led } নয়, তাই এই অবস্থায় পিঠ নিতে পারে না।
t-card-hidden-trump = { $card } রঙের তাস, কিন্তু না দেখানো পর্যন্ত রঙের কোনো জোর নেই।
t-card-ruffs = এটি রঙের তাস, তাই { $best } তাসটিকে হারায়।
t-card-overruffs = এটিও রং, আর { $best } তাসের চেয়ে বড়।
t-card-underruffs = এটিও রং, তবে { $best } আরও বড়।

## যা হলো

t-bid = { $seat } { $bid } ডাকলেন। মানে, { $team-of } অন্তত { $bid } পয়েন্ট তুলতে হবে।
t-matched = { $seat } বললেন “আছি”, মানে সমান { $bid } ডাকলেন। দুজনের মধ্যে যাঁর পালা আগে, তিনি সমান ডাকতে পারেন।
t-passed = { $seat } পাস দিলেন, এই দানে আর ডাকবেন না।
t-declined = { $seat } { $offer ->
        [double] ডাবল
        [redouble] রিডাবল
       *[single] একক ডাক
    } দিলেন না।
t-won-auction = { $seat } { $bid } ডেকে ডাক নিলেন।
t-chose-trump = { $seat } { $trump } রং করলেন। চিহ্ন হিসেবে { $trump-of } একটি ছোট তাস উপুড় করে রাখা হলো।
t-hid-trump = { $seat } রং করে চিহ্নের তাসটি উপুড় করে রাখলেন। আর কারও তা দেখা নিষেধ।
t-chose-seventh = { $seat } রং ছেড়ে দিলেন সপ্তম তাসের ওপর।
t-doubled = { $seat } ডাবল দিলেন। এখন ডাক উঠলে { $pips } লাল, না উঠলে { $pips } কালো।
t-redoubled = { $seat } রিডাবল দিলেন। এখন ডাক উঠলে { $pips } লাল, না উঠলে { $pips } কালো।
t-dealt-rest = সবাই আরও চারটি করে তাস পেলেন।
t-received = { $seat } পেলেন { $cards }।
t-seventh-down = { $seat-of } সপ্তম তাসটি উপুড় করে রাখা হলো। সেটি যে স্যুটের, তা-ই রং।
t-seventh-seen = { $seat-of } সপ্তম তাস { $card }, তাই রং হলো { $trump }। রং দেখানোর আগে তাসটি উপুড় থাকবে।
t-called-single = { $seat } একক ডাক দিলেন: একাই সব পিঠ নেবেন। আগের ডাক, রং আর ডাবল বাতিল।
t-hands-opened = যিনি ডেকেছেন, তাঁর তাস আর অন্য দলের তাস খুলে ফয়সালা হবে। তাঁর সঙ্গীর তাসে কিছু যায় আসে না।
t-single-played = প্রথম চাল দেবেন { $seat }। রং থাকবে না, আর { $partner } এই দানে খেলবেন না।
t-first-lead = { $seat } সবার আগে তাস পেয়েছেন। তাই ডাক যিনিই নিন, প্রথম চাল { $seat-of }।
t-played = { $seat } দিলেন { $card }।
t-asked = { $seat } { $led } দিতে পারলেন না, তাই রং দেখতে চাইলেন।
t-trump-shown = রং দেখানো হলো: { $trump }। এখন থেকে যেকোনো { $trump } অন্য সব স্যুটের তাসকে হারাবে।
t-seventh-alone = { $seat-of } শুধু সপ্তম তাসটিই বাকি ছিল, তাই সেটি আপনা থেকেই খুলে গেল।
t-seventh-joins = সপ্তম তাস { $card } এবার { $seat-of } হাতে উঠল।
t-trump-wakes = এই পিঠেই { $seat } আগে { $card } দিয়েছিলেন। সেটি এখন রং, আর এগিয়ে আছে।
t-asker-must-trump = রং দেখতে চেয়েছেন বলে হাতে { $trump } থাকলে { $seat-to } তা দিতেই হবে।
t-pair = { $seat } যুগল পেয়েছেন: { $cards }। ডাক ছিল { $bid }, যুগলের পরে লক্ষ্য { $to }।
t-took = এই পিঠে { $led-of } মধ্যে { $card } সবচেয়ে বড়, তাই পিঠ পেলেন { $seat }।
t-took-by-trump = { $card } দিয়ে তুরুপ করে পিঠ পেলেন { $seat }।
t-trick-points = { $points-count ->
        [0] এই তাসগুলোয় পয়েন্ট নেই।
       *[other] এতে { $points } পয়েন্ট: { $sum }।
    }
t-last-trick = শেষ পিঠের জন্য আরও ১ পয়েন্ট।
t-team-points = { $team-of } মোট { $points } পয়েন্ট হলো।
t-hand-made = { $team } ডাক তুলেছে, তাই পেল { $pips }।
t-hand-failed = { $team } ডাক তুলতে পারেনি, তাই পেল { $pips }।

## হিসাব। যে লাইনে .figure আছে, সেটি যোগের সারির মতো সাজানো হয়।

t-void-all-pass = চারজনই পাস দিলেন, তাই দান বাতিল।
t-void-duel = প্রথম তিনজনই না ডেকে পাস দিলেন, তাই দান বাতিল।
t-void-jacks = { $seat } চারটি গোলামই পেয়েছেন, তাই দান বাতিল।
t-void-no-points = { $seat } এই দানের প্রথম খেলোয়াড়, আর পয়েন্টের কোনো তাস পাননি। তাই দান বাতিল।
t-void-no-trump = { $team } একটিও রঙের তাস পায়নি, তাই দান বাতিল।
t-void-unshown = রং একবারও দেখানো হয়নি। এই আসরের নিয়মে তাই দান বাতিল।
t-score-void = স্কোর যা ছিল তা-ই থাকল। এবার পরের জন তাস বাঁটবেন।
t-score-bid = { $seat-of } ডাক
    .figure = { $bid }
t-score-pair = { $seat-of } যুগল
    .figure = { $shift-signed }
t-score-pair-limited = { $seat-of } যুগল, এই আসরের সীমা মেনে
    .figure = { $shift-signed }
t-score-target = লক্ষ্য
    .figure = { $target }
t-score-taken = { $team } তুলেছে
    .figure = { $points }
t-score-made = ডাক উঠেছে
    .figure = { $pips }
t-score-failed = { $short } পয়েন্টের জন্য ডাক ওঠেনি
    .figure = { $pips }
t-score-doubled = ডাবল ছিল
    .figure = { $pips }
t-score-redoubled = রিডাবল ছিল
    .figure = { $pips }
t-score-all = সব পয়েন্ট তুলেছে
    .figure = { $pips }
t-score-none = এক পয়েন্টও পায়নি
    .figure = { $pips }
t-score-largest = শুধু সবচেয়ে বড়টি ধরা হয়
    .figure = { $pips }
t-score-single = { $seat } একক ডাক দিয়েছেন।
t-score-caught = { $seat-of } হাতে আছে { $by }, তাই { $card } ধরা পড়েছে।
t-score-uncaught = { $seat-of } কোনো তাসকে হারানোর মতো একই স্যুটের তাস অন্য দলের হাতে নেই।
t-score-every-trick = একাই { $tricks }টি পিঠ নিয়েছেন।
t-score-trick-lost = { $trick } নম্বর পিঠটি { $seat } জিতে নিয়েছেন { $card } দিয়ে।
t-score-single-made = একক ডাক উঠেছে
    .figure = { $pips }
t-score-single-failed = একক ডাক ওঠেনি
    .figure = { $pips }
t-score-sixes = { $team-of } স্কোর
    .figure = { $was } → { $now }
t-score-past-six = আগে ছিল { $was }, এবার { $pips }, দুটি মিলিয়ে
    .figure = { $total }
t-score-stops-at-six = স্কোরিং তাসে ফোঁটা ছয়টিই, তাই { $team-of } স্কোর ছয়েই থামে
    .figure = { $was } → { $now }
t-score-set = { $pips } হওয়ায় সেট শেষ। জিতল { $team }।
