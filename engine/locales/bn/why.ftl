## দুটি চালের তুলনা। $move একটি খণ্ডবাক্য, যেমন "পাস দিলে"। $what আর $how-ও তাই।

why-same = আমিও ঠিক এই চালটিই দিতাম।
why-yours-is-better = ভালো করে দেখে বুঝলাম, আপনার চালটিই আমারটির চেয়ে ভালো।
why-as-good = যতদূর বুঝছি, এটিও সমান ভালো। { $one } যা ফল হয়, { $other } প্রায় তা-ই হয়।
why-a-little-worse = আমার চালের চেয়ে এটি একটু খারাপ।
why-worse = আমার চালের চেয়ে এটি বেশ খারাপ।
why-little-in-it = এখানে তেমন কিছু যায় আসে না, { $other } ফল প্রায় একই হয়।
why-sure = { $move } { $what }{ $how }।
why-chance = { $move } প্রায় { $chance }% ক্ষেত্রে { $what }{ $how }।
why-because = , কারণ { $how }
why-when = ; { $often ->
        [always] {""}
        [usually] বেশির ভাগ সময়{" "}
       *[often] অনেক সময়{" "}
    }এমন হয় যখন { $how }
why-otherwise = { $move } { $what } প্রায় { $chance }% ক্ষেত্রে।
why-otherwise-seldom = { $move } এমন প্রায় হয়ই না।
why-otherwise-never = { $move } আমার দেখা কোনো বাঁটেই এমন হয় না।
why-if-pass = পাস দিলে
why-opponent = প্রতিপক্ষ
    .of = প্রতিপক্ষের

## টোয়েন্টি-নাইন: চাল

why-t-if-play = { $card } খেললে
why-t-if-bid = { $bid } ডাকলে
why-t-if-trump = { $suit } রং করলে
why-t-if-reverse = রিভার্সে { $suit } রং করলে
why-t-if-no-trump = নো-ট্রাম্প করলে
why-t-if-seventh = সপ্তম তাসে রং করলে
why-t-if-call = { $call ->
        [ask] রং দেখতে চাইলে
        [double] ডাবল দিলে
        [redouble] রিডাবল দিলে
        [set] “সেট” ডাকলে
       *[single] একক ডাক দিলে
    }

## টোয়েন্টি-নাইন: কী হতে পারে

why-t-you-lose = আপনার { $card } প্রতিপক্ষের ঘরে যায়
why-t-partner-loses = সঙ্গীর হাতের { $card } প্রতিপক্ষের ঘরে যায়
why-t-they-lose = প্রতিপক্ষের হাতের { $card } আপনাদের ঘরে আসে
why-t-you-trump = আপনি { $suit-of } চালে তুরুপ করতে পারেন
why-t-partner-trumps = সঙ্গী { $suit-of } চালে তুরুপ করতে পারেন
why-t-they-trump = প্রতিপক্ষ { $suit-of } চালে তুরুপ করেন
why-t-takes = আপনার { $card } একটি পিঠ নেয়
why-t-trick = এই পিঠটি { $team } নেয়
why-t-outnumbered = { $team-of } হাতে আপনাদের চেয়ে বেশি রং থাকে
why-t-top-trump = সবচেয়ে বড় রং { $team-of } হাতে থাকে
why-t-pair = যুগল { $team-of } হাতে থাকে
why-t-ruffed = { $team } কোনো পিঠে তুরুপ করে
why-t-contract = { $team } ডাক নেয়, { $ending ->
        [made] ডাক ওঠেও
       *[failed] কিন্তু ডাক ওঠে না
    }
why-t-pips = { $team-of } { $pips } { $ending ->
        [made] লাল
       *[failed] কালো
    } হয়

## টোয়েন্টি-নাইন: কীভাবে হয়

why-t-trumped = { $when ->
        [now] { $seat-of } হাতে { $suit } থাকে না আর এই পিঠেই তুরুপ পড়ে
       *[later] পরে { $seat-of } হাতে { $suit } থাকে না আর তাসটির ওপর তুরুপ পড়ে
    }
why-t-under = তাসটি { $when ->
        [now] এই পিঠেই
       *[later] পরের কোনো পিঠে
    } { $seat-of } { $best } তাসের নিচে পড়ে
why-t-topped = { $seat-of } হাতে { $best } থাকে আর তা দিয়ে উনি এই পিঠ নেন
why-t-stays-on-top = { $seat-of } { $best } শেষ পর্যন্ত এগিয়ে থাকে
why-t-thrown = { $when ->
        [now] তাসটি এই পিঠে পড়ে, আর পিঠ নেন { $seat }
       *[later] পরে অন্য স্যুটের চালে তাসটি ফেলতে হয়, আর সেই পিঠ নেন { $seat }
    }
why-t-takes-by-trumping = পরে { $suit-of } চালে এটি দিয়ে তুরুপ করা যায়
why-t-takes-later = পরে { $suit-of } চালে এর ওপর বড় তাস বা তুরুপ পড়ে না
why-t-wins = সব মিলিয়ে, { $move } আপনার দলের দান জেতার সম্ভাবনা প্রায় { $high }% থেকে কমে { $low }% হয়।
why-t-cost = এমন দশটি দানে { $move } মোট প্রায় { $pips } ফোঁটা লোকসান হয়।
why-t-set = এখনকার স্কোরে { $move } আপনার দলের সেট জেতার সম্ভাবনা কমে।
why-t-points = { $move } আপনার দল গড়ে প্রায় { $points } পয়েন্ট কম পায়।

## টোয়েন্টি-নাইন: পরিকল্পনা

plan-t-target = লক্ষ্য { $target } পয়েন্ট
plan-t-target-with-pair = লক্ষ্য (যুগলের হিসাব ধরে) { $target } পয়েন্ট
plan-t-to-make = আপনাদের { $aim }। ডাক তুলতে আরও { $ours } পয়েন্ট চাই, আর তা ঠেকাতে প্রতিপক্ষের চাই { $theirs }।
plan-t-to-beat = প্রতিপক্ষের { $aim }। ডাক ঠেকাতে আপনাদের আরও { $ours } পয়েন্ট চাই, আর তুলতে ওনাদের চাই { $theirs }।
plan-t-reached = { $team-of } { $aim }, আর তত পয়েন্ট উঠে গেছে।
plan-t-out-of-reach = { $team-of } { $aim }, কিন্তু তত পয়েন্ট আর ওঠার উপায় নেই।
plan-t-unless-a-pair = তবে কারও যুগল থাকলে লক্ষ্য এখনও বদলাতে পারে।
plan-t-by-trumping = { $suit-of } চালে তুরুপ
plan-t-sources = আপনার ভরসা { $means }। নিজের পিঠে মোটামুটি { $mine } পয়েন্ট আসতে পারে, সঙ্গীর পিঠে { $partners-count ->
        [0] তেমন কিছু না
       *[other] আরও { $partners }
    }।
plan-t-sources-unsure = আপনার পিঠে মোটামুটি { $mine } পয়েন্ট আসতে পারে, সঙ্গীর পিঠে { $partners }।
plan-t-likely-trump = ডাক আর খেলা দেখে মনে হয়, রং { $suit } হওয়ার সম্ভাবনাই সবচেয়ে বেশি ({ $chance }%)।
plan-t-likely-holder = অন্যদের হাতের সবচেয়ে বড় রং { $card } সম্ভবত { $seat-of } কাছে ({ $chance }%)।
plan-t-sure-holder = অন্যদের হাতের সবচেয়ে বড় রং { $card } নিশ্চিতভাবে { $seat-of } কাছে।

## টোয়েন্টি-নাইন: ফিরে দেখা

sequel-t-card = { $number } নম্বর পিঠে { $owner-of } { $card } প্রতিপক্ষের ঘরে গেল। পিঠটি { $seat } নিলেন { $best } দিয়ে{ $way ->
        [trumped] {" "}তুরুপ করে
       *[other] {""}
    }{ $points-count ->
        [0] {""}
       *[other] , তাতে ছিল { $points } পয়েন্ট
    }।
sequel-t-trick = { $number } নম্বর পিঠটি { $seat } নিলেন { $best } দিয়ে, তাতে { $points-count ->
        [0] কোনো পয়েন্ট ছিল না
       *[other] ছিল { $points } পয়েন্ট
    }।
sequel-t-result = শেষে { $team-of } { $pips } { $ending ->
        [made] লাল
       *[failed] কালো
    } হলো।
luck-t-held = কপাল খারাপ, { $card } ছিল { $seat-of } হাতে।
luck-t-to-come = আপনার পরের চার তাসের মধ্যে ছিল { $card }।
luck-t-void = কপাল খারাপ, { $seat-of } হাতে { $suit } ছিল না।
luck-t-trump = কপাল খারাপ, লুকানো রং ছিল { $suit }।

## কন্টিনেন্টাল: চাল

why-c-if-take = { $card } তুলে নিলে
why-c-if-claim = { $card } দাবি করলে
why-c-if-draw = টানার গাদা থেকে টানলে
why-c-if-lay = { $melds } নামালে
why-c-if-add = { $meld } নম্বর মিলে { $card } যোগ করলে
why-c-if-swap = { $card } বসিয়ে { $meld } নম্বর মিলের জোকার নিলে
why-c-if-throw = { $card } ফেললে

## কন্টিনেন্টাল: কী হতে পারে, কীভাবে

why-c-not-down = আপনি মিল নামানোর আগেই রাউন্ড শেষ হয়ে যায়
why-c-down-soon = সামনের দুই পালার মধ্যে আপনার মিল নামানো হয়ে যায়
why-c-closes = রাউন্ড আপনিই বন্ধ করেন
why-c-closes-now = এই পালাতেই আপনি রাউন্ড বন্ধ করেন
why-c-out-soon = সামনের দুই পালার মধ্যে আপনি রাউন্ড বন্ধ করেন
why-c-too-late = আপনার পালা আসার আগেই অন্য কেউ রাউন্ড বন্ধ করেন
why-c-feeds = আপনার ফেলা তাসটি অন্য কেউ তুলে নেন
why-c-left-with = রাউন্ড শেষে { $points } পয়েন্টের { $card } আপনার হাতে থেকে যায়
why-c-can-use = , কারণ { $seat } মিল নামিয়ে ফেলেছেন, { $card } পেলে উনি টেবিলে বসাতে পারবেন
why-c-collects = , কারণ { $seat } আগে { $picked } তুলেছেন, তাই { $card } ওনার লাগতে পারে
why-c-outs = { $card } হাতে রাখলে পরে { $outs-or } পেলে শর্তের ঘাটতি কমবে।
why-c-no-use = { $card } তুললে টানার গাদা থেকে নতুন তাস পাওয়ার সুযোগটি যায়।
why-c-nearer = হাতে { $card } থাকলে { $near-count ->
        [0] শর্ত মিলে যায়
       *[other] শর্ত পূরণে বাকি থাকে { $near }টি তাস
    }, না থাকলে বাকি { $far }টি।
why-c-fresh-card = টানার গাদা থেকে { $outs-or } আসতে পারে, তাতে শর্তের ঘাটতি কমবে।
why-c-fresh-fit = টানার গাদা থেকে টেবিলে বসানোর মতো তাস আসতে পারে।
why-c-any-of-rank = যেকোনো { $rank }
why-c-some-others = আরও কয়েকটির কোনোটি
why-c-two-more = দাবি করলে হাতে আরও দুটি তাস জমে।
why-c-wasted = { $card } তুললে সেটিই আবার ফেলতে হবে, মাঝখান থেকে একটি পালা নষ্ট।
why-c-fewer = { $move } পালা শেষে হাতে থাকে { $more }টি তাস, অথচ সেরা চালে থাকে { $fewer }টি।
why-c-fits = { $card } হাতে রাখলে পরে { $meld } নম্বর মিলে যোগ করা যায়।
why-c-mates = { $card } হাতে রাখলে { $mates } মিলিয়ে আরেকটি মিল হতে পারে।
why-c-own-score = { $move } গড়ে প্রায় { $points } পয়েন্ট পিছিয়ে পড়েন, মূলত নিজের হাতে পয়েন্ট বেশি থাকে বলে।
why-c-others-scores = { $move } গড়ে প্রায় { $points } পয়েন্ট পিছিয়ে পড়েন, মূলত অন্যদের হাতে পয়েন্ট কম থাকে বলে।

## কন্টিনেন্টাল: ফিরে দেখা

sequel-c-picked-up = আপনার ফেলা { $card } তুলে নিলেন { $seat }।
sequel-c-left-with = শেষে { $card } আপনার হাতেই থেকে গেল, আর আপনার নামে উঠল মোট { $points } পয়েন্ট।
sequel-c-left = মিল নামালেও হাত খালি হলো না, আপনার নামে উঠল { $points } পয়েন্ট।
sequel-c-not-down = মিল নামানোর আগেই রাউন্ড শেষ হলো, আপনার নামে উঠল { $points } পয়েন্ট।
luck-c-wanted = কপাল খারাপ, { $seat-of } ঠিক { $card } দরকার ছিল।
luck-c-to-come = অন্য চালটি দিলে পরে { $card } আপনার হাতে আসত, মিলেও লাগত।
luck-c-their-card = কপাল খারাপ, { $card } পড়ল { $seat-of } ভাগে।
why-also = { $other } ফল প্রায় একই হয়।
why-t-bid-fails = প্রায় { $chance }% ক্ষেত্রে { $bid } পয়েন্টের এই ডাক ওঠে না।
why-t-double-pays = ওঠার চেয়ে না ওঠার সম্ভাবনা বেশি হলে তবেই ডাবলে লাভ।
why-t-equals = { $cards } পয়েন্টে সমান, আর এদের মাঝামাঝি কোনো তাস অন্যদের হাতে বা টেবিলে নেই।
why-t-decided = যেটিই খেলুন, দানটি প্রায় { $ending ->
        [won] জেতা
       *[lost] হারা
    } হয়ে গেছে।
why-t-doomed = { $card } হাতে রাখলেও প্রায় { $chance }% ক্ষেত্রে তা পরে প্রতিপক্ষের ঘরে যায়।
why-t-either-way = যেটিই করুন, আপনার দলের দান জেতার সম্ভাবনা প্রায় { $chance }%।
why-c-as-near = দুই চালেই শর্ত মেটাতে { $short }টি তাস কম থাকে।
why-c-either-way = যেটিই করুন, এই রাউন্ডে আপনার নামে গড়ে প্রায় { $points } পয়েন্ট ওঠে।
why-t-higher-bid = { $bid } তোলা বেশি কঠিন, অথচ তাতে { $enough } তোলার চেয়ে বেশি ফোঁটা মেলে না।
why-c-if-add-joker = { $meld } নম্বর মিলে { $card } হিসেবে জোকার বসালে
