## রেফারির পাতা

referee-what = কীসের ফয়সালা চাই?
referee-rules = আপনাদের আসরের নিয়ম
preset-default = মূল
referee-more-rules = আলাদা করে নিয়ম বদলান
pack-name = তাসের প্যাকেট
pack-used = { $card }, আর নেওয়া যাবে না
referee-undo = শেষেরটি বাদ
referee-clear = সব বাদ
sheet = হিসাবের খাতা
sheet-add = খাতায় তুলুন
sheet-total = মোট
sheet-new = নতুন করে শুরু
sheet-wipe = হ্যাঁ, এই হিসাব মুছে দিন
referee-score = হিসাব
referee-arguments = কে ঠিক?
referee-mistakes = ভুল হয়েছে
referee-see = নিয়ম দেখুন:
referee-named = { $name }

## টোয়েন্টি-নাইনের দানের হিসাব

referee-bidding-team = ডাক নেওয়া দল
    .of = ডাক নেওয়া দলের
referee-other-team = অন্য দল
    .of = অন্য দলের
referee-too-many = গোনা পিঠগুলোয় হয়েছে { $points } পয়েন্ট, অথচ এক দানে থাকে { $most }। খাতার শেষ লেখাটি মুছুন।
referee-bidders = ডাক কাদের?
referee-single-made = একক ডাক, উঠেছে
referee-single-failed = একক ডাক, ওঠেনি
referee-bid = ডাক কত?
referee-taken = ডাক নেওয়া দল কত পয়েন্ট তুলেছে?
referee-pair = যুগল কাদের?
referee-nobody = কারও না
referee-with-bidders = ডাক নেওয়া দলের
referee-against = অন্য দলের
referee-double = ডাবল হয়েছিল?
referee-scores = { $team }: { $pips }
sheet-this-hand = এই দানে এ পর্যন্ত: আমরা { $ours }, ওরা { $theirs } পয়েন্ট।
sheet-set-over = সেট শেষ। আরও খেলতে নতুন খাতা খুলুন।
sheet-stops-at-six = সারিগুলো যোগ করলে হয় { $total }। কিন্তু স্কোরিং তাসে ফোঁটা ছয়টিই, তাই স্কোর ছয়েই থামে।
sheet-undo = শেষ লেখাটি মুছুন
referee-outcome = ডাক উঠেছে?
referee-made = উঠেছে
referee-failed = ওঠেনি
referee-count = গুনে দেখি
referee-rare = অন্য কিছু
referee-which-rare = কোনটি?
referee-took-all = সব পয়েন্ট তুলেছে
referee-took-none = কোনো পয়েন্ট পায়নি
referee-set-call = “সেট”
referee-was-shown = দেখানো হয়েছে
referee-never-shown = দেখানোই হয়নি
referee-a-suit = রং ছিল
referee-none = নো-ট্রাম্প
referee-pair-shown = রং দেখানোর পরে পিঠ পেয়ে যুগল (পেয়ার) দেখানো হয়েছে কাদের?
referee-choose-team = এবার বেছে দিন, ডাক কাদের ছিল।
referee-void = দান বাতিল
sheet-undo-trick = শেষ পিঠটি মুছুন

## কন্টিনেন্টালের রাউন্ডের হিসাব

referee-at-once = এক পালাতেই নামিয়ে বন্ধ করেছেন?
sheet-winners = সাত রাউন্ড শেষ। সবচেয়ে কম পয়েন্ট নিয়ে জিতলেন { $names }।
sheet-fewer = একজন কম
sheet-more = একজন বেশি
sheet-last-has-scored = শেষ ঘরে ({ $name }) স্কোর লেখা আছে। নতুন করে শুরু না করা পর্যন্ত ঘরটি বাদ দেওয়া যাবে না।
sheet-name-too-long = নামটি খাতায় লেখার পক্ষে বেশি লম্বা, তাই রাখা হয়নি। সর্বোচ্চ { $most }টি অক্ষর চলবে।
sheet-round = রাউন্ড { $round }: { $cards }টি তাস, { $needs }
sheet-how = কার হাতে কত পয়েন্ট রইল, লিখুন। যিনি বন্ধ করেছেন, তাঁর ঘর খালি রাখুন।
sheet-half-written = এই রাউন্ড পুরো লেখা হয়নি। বাকিটা লিখুন; যিনি বন্ধ করেছেন, তাঁর ঘর খালি রাখুন।
sheet-bonus = হ্যাঁ: { $points }
sheet-check-a-sum = তাস ধরে ধরে যোগ মিলিয়ে নিন ›
sheet-nothing-typed = আগে এই রাউন্ডের পয়েন্ট লিখুন।
sheet-no-number = { $name }: “{ $text }” কোনো সংখ্যা নয়। শুধু সংখ্যা লিখুন, যেমন ৩৫।
sheet-no-such-sum = { $name }: এই আসরের নিয়মে তাস যোগ করে { $points } হয় না। আবার গুনে দেখুন।
sheet-below-nought = { $name }: { $points } হতে পারে না। এই আসরে যিনি বন্ধ করেন, তিনি পান { $bonus-count ->
        [0] ০, কোনো বোনাস নেই।
       *[other] ০ অথবা { $bonus }।
    }
sheet-many-closers = পয়েন্ট লেখা নেই: { $names }। রাউন্ড বন্ধ করেন একজনই, তাই বাকিদের পয়েন্ট লিখুন। কেউ না খেলে থাকলে তাঁর ঘরে ০ লিখুন।
sheet-bonus-for-nobody = বোনাস পান যিনি বন্ধ করেছেন, অথচ সবার ঘরেই পয়েন্ট আছে। তাঁর ঘর খালি রাখুন।
sheet-sat-out = কেউ খেলেননি: শূন্যসহ খাতায় তুলুন
sheet-penalties = জরিমানা
sheet-undo-round = শেষ রাউন্ডটি মুছুন
sheet-undo-penalty = জরিমানাটি মুছুন
sheet-players = { $players } জন খেলোয়াড় ও তাঁদের নাম
sheet-in-order = পালার ক্রমে নাম লিখুন।

## টোয়েন্টি-নাইনের তর্ক

referee-who-took = পিঠ কে পেল?
referee-trump = রং
referee-not-shown = এখনও দেখানো হয়নি
referee-trick-cards = যে ক্রমে পড়েছে, সেই ক্রমে চারটি তাসে চাপ দিন।
referee-takes = পিঠ পায় { $card }
referee-may-play = এই তাস কি দেওয়া যায়?
referee-may-ask = রং কি দেখতে চাওয়া যায়?
referee-led = কীসের চাল হয়েছে?
referee-no-lead = চাল আমার
referee-choose-led = কীসের চাল হয়েছে, ওপরে বেছে দিন।
referee-choose-trump = রং কী, ওপরে বেছে দিন।
referee-just-asked = এইমাত্র রং দেখতে চেয়েছেন? তাহলে রংটি বেছে দিন।
referee-card-then-hand = আগে সেই তাসটিতে চাপ দিন, তারপর হাতের বাকি সব তাসে। উপুড় সপ্তম তাস বাদে।
referee-whole-hand = হাতের সব তাসে চাপ দিন। উপুড় সপ্তম তাস বাদে।
referee-played-already = তাসটি দেওয়া হয়ে গেছে?
referee-reversed = { $suit } রিভার্স
referee-a-single = একক ডাক
referee-single-cards = যে ক্রমে পড়েছে, সেই ক্রমে তিনটি তাসে চাপ দিন।
referee-is-last = এটিই কি শেষ পিঠ?
referee-count-for = গুনুন: { $team } +{ $points }

## কন্টিনেন্টালের তর্ক

referee-what-cost = এই তাসে কত পয়েন্ট?
referee-meld-cards = মিলের তাসগুলোয় চাপ দিন।
referee-hand-cards = সদ্য নেওয়া তাসটিসহ হাতের সব তাসে চাপ দিন।
referee-left-cards = একজনের হাতে থেকে যাওয়া তাসগুলোয় চাপ দিন।
referee-round = কত নম্বর রাউন্ড?
referee-answer = { $answers-or }
referee-costs = { $points } পয়েন্ট
referee-who-gets = ফেলা তাসটি কে পাবেন?
referee-may-add = এই তাস কি মিলে বসানো যায়?
referee-may-swap = ওই জোকার কি নেওয়া যায়?
referee-may-close = এখন কি রাউন্ড বন্ধ করা যায়?
referee-thrower = কে ফেলেছেন?
referee-wanting = কে কে চান? সবাইকে টিক দিন।
referee-who-laid = তাঁদের কে কে মিল নামিয়েছেন?
referee-gets = তাসটি পাবেন { $name }
referee-playing-order = পালার ক্রম: { $names }
referee-tick = পালা আপনার। যা যা খাটে, টিক দিন:
referee-not-down = এখনও মিল নামাইনি
referee-penalised = গত পালার পরে শাস্তির কার্ড নিয়েছি
referee-last-card = এটিই শেষ তাস
referee-card-then-meld = আগে আপনার তাসটিতে চাপ দিন, তারপর মিলের তাসগুলোয়, যেভাবে সাজানো আছে।
referee-hand-then-melds = এই পালায় নেওয়া তাসসহ হাতের সব তাসে চাপ দিন। টেবিলের কোনো মিল কাজে লাগলে তারপর সেটিও দিন।
referee-another-meld = + টেবিলের মিল
referee-no-meld-yet = এখনও মিল হয়নি
referee-laid-as = { $cards }: কী হিসেবে নামানো হয়েছে?
referee-too-hard = হিসাবটা বেশি জটিল। যে চালগুলো নিশ্চিত সেগুলো দিয়ে আবার জিজ্ঞেস করুন।
referee-whose-sum = হাতটি কার? যোগফল তাঁর ঘরে বসে যাবে।

## ভুল

referee-revoke = হাতে থাকতেও চালের স্যুট দেননি
referee-misdeal = তাস বাঁটায় ভুল
referee-exposed = তাস দেখা গেছে
referee-out-of-turn = পালার বাইরে চাল
referee-what-happened = কী হয়েছে?
referee-wrong-count = তাস কম বা বেশি
referee-wrong-dealer = ভুল লোক বেঁটেছেন
referee-wrong-pack = প্যাকেটে গোলমাল
referee-hand-seen = কারও হাতের তাস
referee-trump-seen = লুকানো রং
referee-stock-seen = টানার গাদার তাস
referee-early-card = তাস দিয়েছেন
referee-early-lead = প্রথম চাল দিয়েছেন
referee-early-bid = ডাক বা পাস দিয়েছেন
referee-early-draw = তাস টেনেছেন
referee-early-claim = ফেলা তাস আগেভাগে তুলেছেন
referee-early-play = তাস নামিয়েছেন বা ফেলেছেন
referee-broken = যে নিয়ম ভেঙেছে: { $rule }
referee-no-rule = এ নিয়ে খেলার কোনো নিয়ম নেই
referee-check-cards = সন্দেহ আছে? তাস দিয়ে যাচাই করুন ›
referee-redeal = বাঁটা ঠিক আছে, কিন্তু হাত খেলার মতো নয়? ›

## প্রতিকার, যা খেলার নিয়ম নয়

remedy-heading = সাধারণত যা করা হয়
remedy-own-choice = এগুলো খেলার নিয়ম নয়। কোনটি মানবেন, তা আপনাদের আসরই ঠিক করবে।
remedy-deal-again = একই ডিলার আবার বাঁটেন, খাতায় কিছু ওঠে না।
remedy-even-out = কেউ তাস না দেখে থাকলে বাড়তি তাসটি যাঁর কম পড়েছে তাঁকে দিন।
remedy-right-dealer = খেলা শুরু না হয়ে থাকলে যাঁর বাঁটার কথা, তিনি আবার বাঁটেন।
remedy-let-deal-stand = এই বাঁটাতেই খেলুন। পরের বার বাঁটবেন এই ডিলারের পরের জন।
remedy-mend-pack = প্যাকেট ঠিক করে আবার বাঁটুন। আগের হিসাব যেমন আছে থাকে।
remedy-play-on = অসাবধানে হয়ে থাকলে খেলা চালিয়ে যান।
remedy-take-back = তাস হাতে ফেরত যায়, আর যাঁর পালা তিনি খেলেন।
remedy-t-put-right = পিঠ তোলা না হয়ে থাকলে তাসটি বদলে দিন। পরে যাঁরা তাস দিয়েছেন, তাঁরাও বদলাতে পারেন।
remedy-t-lose-hand = পরে ধরা পড়লে সেই দল দানটি হারে: ডাক তাদের হলে তারা কালো পায়, নইলে ডাক নেওয়া দল লাল পায়।
remedy-t-pip = বারবার হলে সেই দলকে একটি কালো দিয়ে দান শেষ করুন।
remedy-t-face-up = তাসটি চিত করা থাকে, আর নিয়মমতো প্রথম সুযোগেই সেটি দিতে হয়।
remedy-t-peeked = কেউ ইচ্ছা করে দেখলে বা দেখালে তাঁর দল দানটি হারে।
remedy-t-choose-again = পরের চারটি তাস বাঁটা না হয়ে থাকলে যিনি ডাক নিয়েছেন, তিনি আবার রং করেন।
remedy-t-accept-lead = অন্য দল চাইলে চালটি মেনে নিতে পারে।
remedy-t-bid-void = কথাটি ধরা হয় না। যাঁর পালা, তিনি ডাকেন।
remedy-t-partner-passes = তাঁর সঙ্গী ইঙ্গিত পেয়ে গেছেন, তাই সঙ্গীকে পাস দিতে হয়।
remedy-t-forget = আবার বাঁটছেন? গোনা পিঠগুলো মুছুন
remedy-t-pips = কত ফোঁটা?
remedy-t-either = যেকোনো একটিতে চাপ দিন। সেটি খাতায় উঠবে, দানও শেষ হবে।
remedy-c-even-out = কম পড়লে টানার গাদা থেকে নিন। বেশি পড়লে অন্য কেউ না দেখে বাড়তি তাস টেনে গাদার মাঝে গুঁজে দেন।
remedy-c-points = যিনি ভুল করেছেন, তাঁকে কিছু পয়েন্ট জরিমানা করুন।
remedy-c-peeked = কেউ ইচ্ছা করে দেখে থাকলে তাঁকে কিছু পয়েন্ট জরিমানা করুন।
remedy-c-replace = বাঁটার সময় চিত হয়ে গেলে তাসটি টানার গাদার মাঝে গুঁজে আরেকটি দিন।
remedy-c-bury = তাসটি টানার গাদায় মিশিয়ে তাসিয়ে নিন।
remedy-c-show-all = তাসটি সবাইকে দেখিয়ে যেখানে ছিল সেখানেই রাখুন।
remedy-c-put-back = তাসটি ফেরত রাখুন। দেখা হয়ে গেলে টানার গাদায় মিশিয়ে তাসিয়ে নিন।
remedy-c-keep-it = তাসটি তাঁর হাতেই থাকে, তবে পরের পালায় তিনি আর তাস নেন না।
remedy-c-offer-again = তাসটি ফেরত রাখুন, তারপর পালার ক্রমে সবাইকে জিজ্ঞেস করুন।
remedy-c-how-many = কত পয়েন্ট?
remedy-c-entry = { $name }: { $points } পয়েন্ট জরিমানা
remedy-penalty = আসর যদি জরিমানা করতে চায়
remedy-whose = ভুল কার?
remedy-written = খাতায় উঠেছে। { $entry }
