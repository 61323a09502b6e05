# ধাঁধা: কী করতে হবে, কী খেয়াল করার আছে, আর কখন যাচাই করা যায় না।

prove-no-goal = এখানে ধাঁধার লক্ষ্য হতে পারে { $goals-or }।
prove-one-goal = ধাঁধায় লক্ষ্য থাকে একটিই, “or” চলে না।
prove-too-deep = এত বড় অবস্থা যাচাই করা যায় না। খেলার আরও পরের কোনো অবস্থা বেছে নিন।
prove-t-not-play = ধাঁধা শুরু হতে হবে পিঠের খেলা চলার সময়।
prove-t-too-many = লুকানো তাসগুলো { $most } রকমেরও বেশি ভাবে থাকতে পারে। আরও পরের অবস্থা নিন, নয়তো সবার হাত খুলে দিন।
prove-c-no-card-yet = ধাঁধা শুরু হতে হবে পালার তাস নেওয়ার পর। নইলে উত্তর না-দেখা তাসের ওপর নির্ভর করবে।

prove-t-win-trick = { $points-count ->
        [0] এই পিঠটি নিশ্চিতভাবে দলের ঘরে আনুন।
       *[other] অন্তত { $points } পয়েন্টসহ এই পিঠটি নিশ্চিতভাবে দলের ঘরে আনুন।
    }
prove-t-take = দলের মোট { $points } পয়েন্ট তুলুন।
prove-t-make = দলের ডাক তুলুন।
prove-t-defeat = প্রতিপক্ষের ডাক উঠতে দেবেন না।
prove-t-make-single = একক ডাকটি তুলুন।
prove-t-catch-single = একক ডাকটি উঠতে দেবেন না।
prove-t-open = সবার হাত খোলা, আর সবাই সেরা চালই দেবেন।
prove-t-unseen = শুরুতে অন্যদের হাতে আছে { $cards }। কোনটি কার হাতে, তা না জেনেই কাজ হওয়া চাই।
prove-t-seventh = তবে সপ্তম তাস { $card } যে { $seat-of } হাতে, তা সবার জানা।
prove-t-play = { $seat } { $card }
prove-t-trick = { $number } নম্বর পিঠ পেয়েছেন { $seat }: { $plays }।
prove-t-asked = { $seat } রং দেখতে চেয়ে তারপর দিয়েছিলেন { $card }।
prove-t-void = { $seat-of } হাতে আর { $suits-or } নেই।
prove-t-trumps-out = { $cards-count ->
        [0] আর কারও হাতে রং নেই।
       *[other] অন্যদের হাতে রং বলতে আছে { $cards }।
    }
prove-t-trump-hidden = রং এখনও লুকানো, তাই এখনও তার জোর নেই।
prove-t-pair-to-come = যুগল পড়েছে { $team-of } হাতে, তাই ডাক { $bid } হলেও লক্ষ্য { $target } পয়েন্ট।
prove-t-pair-waits = এর মধ্যে যুগল ধরা হলে এই হিসাব বদলাবে।
prove-t-need = আপনার দলের আরও { $more } পয়েন্ট চাই।
prove-t-may-need = যুগল কার হাতে এখনও জানা নেই, তাই আপনার দলের আরও { $more } পয়েন্ট পর্যন্ত লাগতে পারে।
prove-t-asking = রং দেখতে চাওয়া
prove-t-took-fewer = ধাঁধায় চাই { $goal } পয়েন্ট, আপনার দল পেল { $points }।
prove-t-out-of-reach = ধাঁধায় চাই { $goal } পয়েন্ট, অথচ আপনার দল এখন পেতে পারে বড়জোর { $points }।
prove-t-trick-lost = { $card } দিয়ে পিঠটি নিয়ে গেলেন { $seat }।
prove-t-thin-trick = পিঠটি আপনার দলই পেল। কিন্তু তাতে চাই { $goal } পয়েন্ট, আছে { $points }।
prove-t-hand-void = রং একবারও দেখানো হয়নি, তাই দান বাতিল। কেউ জিতল না।
prove-t-single-failed = একটি পিঠ হাতছাড়া হলো, তাই একক ডাক উঠল না।
prove-t-single-made = যিনি ডেকেছিলেন তিনিই সব পিঠ পেলেন, তাই একক ডাক উঠে গেল।
prove-t-bid-failed = { $team-of } দরকার ছিল { $target } পয়েন্ট, উঠল { $points }।
prove-t-bid-made = { $team-of } দরকার ছিল { $target } পয়েন্ট, উঠল { $points }। তাই ওদের ডাক উঠে গেল।

prove-c-keep = পালা শেষে হাতে যেন { $points } পয়েন্টের বেশি না থাকে।
prove-c-close = এই পালাতেই রাউন্ড বন্ধ করুন।
prove-c-lay-down = এই পালাতেই শর্তের মিলগুলো নামান।
prove-c-held-back = শাস্তির কার্ডের পরে নামানো যায় শুধু শর্তের মিল, তাই মিলগুলো যতটা পারেন লম্বা করুন।
prove-c-wins-joker = { $cards } দিয়ে জোকার নেওয়া যায়।
prove-c-stay = { $cards } বাদে সব তাসই টেবিলে নামানো যায়।
prove-c-use = { $cards } দিয়ে শর্ত মেটে।
prove-c-not-laid = শর্তের মিল না নামিয়েই আপনার পালা শেষ হলো।
prove-c-not-closed = পালা শেষেও হাতে রয়ে গেল { $cards }, তাই রাউন্ড বন্ধ হলো না।
prove-c-kept-more = হাতে রয়ে গেল { $cards }, মানে { $points } পয়েন্ট। ধাঁধায় রাখা চলে বড়জোর { $goal }।
prove-c-one-twin = একটি { $card } (হাতে একাধিক আছে)
prove-t-works-open = এখানে ঠিক চাল { $right-or }, প্রতিপক্ষ যা-ই করুক।
prove-t-works = { $ways-count ->
        [1] লুকানো তাস থাকতে পারে একভাবেই। তাতে খাটে { $right-or }।
       *[other] লুকানো তাস থাকতে পারে { $ways } রকমে। সব ক্ষেত্রেই খাটে { $right-or }।
    }

## এই ধাঁধায় তার ধরনটি কোথায় কাজে লাগে

idea-t-feed = সঙ্গী { $best } দিয়ে যে পিঠ পাচ্ছেন, তা কেউ কেড়ে নিতে পারবেন না। তাই এতে { $card } দেওয়া নিরাপদ।
idea-t-win-cheaply = এই পিঠ নিশ্চিত করতে { $card } যথেষ্ট, আর { $kept } থেকে যায় পরের পিঠের জন্য।
idea-t-ask = হাতে { $led } নেই, তাই রং দেখতে চাইতে পারেন। কেউ না দেখা পর্যন্ত রঙের তাসও শুধুই ফেলা তাস।
idea-t-stay-quiet = রং দেখলে সবার রং চালু হয়ে যায়, আর হাতে রং থাকলে আপনাকে তা দিতেও হয়।
idea-t-draw-trumps = আগে রং চাললে { $cards } বেরিয়ে যায়, তা দিয়ে আর তুরুপ করা যায় না।
idea-t-void = আগের খেলায় বোঝা গেছে, { $lacks }।
idea-t-placed = তার মানে { $cards } আছে { $seat-of } হাতেই।
idea-t-void-decides = এটুকু জানা না থাকলে এই চালে ঝুঁকি থাকত।
idea-t-pair = { $team-of } যুগলে লক্ষ্য { $bid } থেকে হয়েছে { $target }। তাই আপনার দলের { $plain } পয়েন্টে চলবে না, মোট চাই { $need }।
idea-t-single = সব পিঠ আপনার চাই। তাই যে তাস প্রতিপক্ষ এখনও ধরতে পারে, তা চালা যাবে না।
idea-t-catch-single = একটি পিঠ পেলেই একক ডাক আটকে যায়, পয়েন্টের এখানে দাম নেই।
idea-c-round-the-ace = টেক্কা পেরোনো স্ট্রেইট ছাড়া এটি হয় না।
idea-c-win-joker = টেবিল থেকে জোকার না নিলে এটি হয় না।

## টোয়েন্টি-নাইনে খেলা কীভাবে গড়ায়। $move হলো “রং দেখতে চাইলে” ধরনের অংশ।

line-t-fails-open = { $move } কাজ হয় না।
line-t-fails = { $move } ঝুঁকি আছে।
line-t-not-sure = { $move } পরে আপনাকে বা সঙ্গীকে আন্দাজে খেলতে হয়।
line-t-lie = ধরুন, { $one-of } হাতে আছে { $first }, আর { $other-of } হাতে { $second }।
line-t-lie-trump = রং বেরোল { $suit }।
line-t-instead-open = এবার দেখুন, { $move } কী হয়।
line-t-instead = এবার দেখুন, ওই একই তাসে { $move } কী হয়।
line-t-card = { $seat-of } { $card }
line-t-takes = { $seat } { $ruff ->
        [yes] { $card } দিয়ে তুরুপ করে
        [asked] রং দেখার পর { $card } দিয়ে তুরুপ করে
       *[no] { $card } দিয়ে
    }
line-t-the-trick = পিঠ পান
line-t-worth = { $points-count ->
        [0] পিঠ পান, তবে তাতে পয়েন্ট নেই
       *[other] { $points } পয়েন্ট পান
    }{ $caught-count ->
        [0] {""}
       *[other] , তার মধ্যে থাকে { $caught }
    }
line-t-now = এই পিঠে { $taking } { $worth }।
line-t-led = { $number } নম্বর পিঠে { $seat } { $card } চেলে { $worth }।
line-t-later = { $number } নম্বর পিঠে প্রথমে পড়ে { $led }, আর { $taking } { $worth }।
line-t-end = { $short-count ->
        [0] দরকার { $need } পয়েন্ট, আপনার দল পায় { $points }।
       *[other] দরকার { $need } পয়েন্ট, অথচ আপনার দল পায় বড়জোর { $points }, মানে { $short } কম।
    }
line-t-alike = { $cards } দিলেও একই ফল।

## কন্টিনেন্টালের একটি পালা

line-c-wins-joker = { $card } বসিয়ে জোকারটি তুলে নেওয়া যায়।
line-c-new = নতুন মিল হয় { $meld }।
line-c-grows = আপনার { $cards } বসালে টেবিলের একটি মিল দাঁড়ায় { $meld }।
line-c-closes = তারপর { $card } ফেললেই রাউন্ড বন্ধ।
line-c-keeps = তারপর { $card } ফেললে হাতে থাকে শুধু { $cards }, মানে { $points } পয়েন্ট।
line-c-fails = { $move } যত ভালোই খেলুন, { $cards } নামানো যায় না, আর তাস ফেলার পরেও হাতে থাকে { $points } পয়েন্ট।
line-c-ends-turn = { $move } পালা শেষ, অথচ হাতে তখনও নামানোর মতো তাস আছে।
line-c-dearer = আর কিছু নামানোর নেই, তাই ফেলতে হতো সবচেয়ে বেশি পয়েন্টের তাস, { $card }।
line-c-misplaced = এতে { $misplaced } খরচ হয়ে যায়। অথচ তা দিয়ে { $meld } বানালে { $cards } নামানো যেত।
line-c-joker-missed = এতে { $card } খরচ হয়ে যায়, অথচ তা দিয়ে জোকার নেওয়া যেত।
line-c-too-late = শাস্তির কার্ডের পরে শর্তের মিল নামিয়ে ফেললে আর কিছু যোগ করা যায় না।
line-c-home = { $meld } বানালে { $cards } নামানো যেত।

## বিচারবুদ্ধির ধাঁধা

odds-no-move = এই অবস্থায় কারও চাল নেই।
odds-only-moves = এই ধাঁধার লক্ষ্যের প্রতিটি অংশ “move” দিয়ে শুরু হতে হবে।
odds-too-many = এখানে { $most } রকমেরও বেশি ভাবে মিল নামানো যায়, এতগুলো যাচাই করা যায় না।
odds-question = { $decision ->
        [bid] ডাকবেন, না পাস দেবেন? ডাকলে কত?
        [trump] কী রং করবেন?
        [double] ডাবল দেবেন কি?
        [lead] প্রথম চালে কোন তাস দেবেন?
        [claim] শাস্তির কার্ড মেনে ফেলা তাসটি দাবি করবেন কি?
        [take] ফেলা তাসটি নেবেন, না গাদা থেকে টানবেন?
        [discard] কোন তাসটি ফেলবেন?
        [lay] শর্তের মিল হাতে তৈরি। এখনই নামাবেন, না শুধু তাস ফেলে অপেক্ষা করবেন?
       *[move] কী চাল দেবেন?
    }
odds-task = এটি সম্ভাবনার ধাঁধা। এবার ফল যা-ই হোক, বহুবার খেললে যে চালে লাভ, সেটিই ঠিক।
odds-clue = কোন চালে এর সম্ভাবনা কত, ভেবে দেখুন: { $what }।
odds-clue-plain = কোন চালে কী ঝুঁকি আর কী লাভ, ভেবে দেখুন।
odds-as-good = { $moves-or } ফল প্রায় একই{ $more-count ->
        [0] {""}
       *[other] , এমন চাল আরও আছে
    }।
odds-worse = বহুবার খেললে এই চালে সেরা চালের চেয়ে স্পষ্ট লোকসান।
idea-t-lacks = { $seat-of } হাতে { $suit } নেই
idea-t-at-stake = { $cards } কোন দল পায়, তাতেই হার-জিত।
line-c-trade = তখন { $cards } নামত না ঠিকই, তবে তাস ফেলার পরে হাতে থাকত মাত্র { $points } পয়েন্ট।
odds-tempting = { $move } লোকসান।
check-judgement-worse = “{ $move }” ঠিক বলে ধরা হয়েছে, অথচ বারবার খেলে দেখা গেল এটি “{ $best }” চালের চেয়ে স্পষ্টই খারাপ।
check-judgement-as-good = “{ $move }” ভুল বলে ধরা হয়েছে, অথচ বারবার খেলে এটিকে “{ $best }” চালের চেয়ে স্পষ্ট খারাপ পাওয়া গেল না।
