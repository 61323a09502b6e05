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
prove-t-why-open = এখানে ঠিক চাল { $right-or }, প্রতিপক্ষ যা-ই করুক। ভুল চাল { $wrong }, কারণ তার জবাব ওদের আছে।
prove-t-why = { $ways-count ->
        [1] লুকানো তাস থাকতে পারে একভাবেই। তাতে খাটে { $right-or }।
       *[other] লুকানো তাস থাকতে পারে { $ways } রকমে। সব ক্ষেত্রেই খাটে { $right-or }।
    } ঝুঁকির চাল হলো { $wrong }।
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
prove-c-why = সেরা চালে হাতে থাকে { $best } পয়েন্ট। যা মেলে তা-ই আগে নামালে থাকত { $hasty }।
prove-c-why-order = প্রতিটি তাস ঠিক জায়গায় বসালে { $moves } চালেই হয়ে যায়।
prove-c-not-laid = শর্তের মিল না নামিয়েই আপনার পালা শেষ হলো।
prove-c-not-closed = পালা শেষেও হাতে রয়ে গেল { $cards }, তাই রাউন্ড বন্ধ হলো না।
prove-c-kept-more = হাতে রয়ে গেল { $cards }, মানে { $points } পয়েন্ট। ধাঁধায় রাখা চলে বড়জোর { $goal }।
