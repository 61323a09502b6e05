## ওয়েবের পাতাগুলো

app-name = তাসের পাঠশালা
app-about = খেলতে খেলতেই শিখুন তাসের দুই খেলা: টোয়েন্টি-নাইন আর কন্টিনেন্টাল।
address-unknown = এই ঠিকানায় কোনো পাতা নেই। নিচ থেকে একটি বেছে নিন।
page-failed = এই পাতায় একটি গোলমাল হয়েছে। দয়া করে প্রথম পাতায় ফিরে যান।
needs-javascript = এই অ্যাপ চালাতে জাভাস্ক্রিপ্ট লাগে। ব্রাউজারের সেটিংসে গিয়ে সেটি চালু করুন।
server-is-full = এই সার্ভারে এখন আর জায়গা নেই। জায়গা হলেই পাতাটি নিজে থেকে খুলবে।
open-failed = এটি খোলা গেল না
draft-too-large = ফাইলটি ব্রাউজারে রাখার পক্ষে বেশি বড়। কয়েকটি ছোট ফাইলে ভাগ করে নিন।
home-opening = তাস চেনেন না? আগে দেখুন “{ $title }”
tab-course = পাঠ
tab-practice = অনুশীলন
tab-rules = নিয়ম
tab-referee = রেফারি
tab-table = আমার আসর
control-to-course = পাঠের তালিকায় ফিরুন
control-next-lesson = পরের পাঠ
control-choose-game = খেলা বেছে নিন
control-test-again = নতুন পরীক্ষা

## পাঠের তালিকা

course-start = শুরু করুন: { $title }
course-continue = চালিয়ে যান: { $title }
course-count = { $lessons }টির মধ্যে { $done }টি পাঠ শেষ। পরপর করাই ভালো, তবে যেকোনোটি খোলা যায়।
course-done = শেষ
course-next = এবার এটি
course-other-tables = অন্য আসর
course-other-tables-about = এই পাঠগুলোর নিয়ম আপনার আসরে চলে না। এগুলো না করলেও পাঠ শেষ হবে, পরীক্ষায়ও আসবে না।
course-other-lessons = { $lessons }টি পাঠ দেখুন
drill-other-table = অন্য আসরের নিয়ম
test-take = পরীক্ষা দিন
test-about = প্রতিবার নতুন তাস, কোনো ইঙ্গিত নেই।
test-best = এ পর্যন্ত আপনার সেরা ফল { $best }%।
test-go-on = পরীক্ষা চালিয়ে যান
test-so-far = { $questions }টি প্রশ্নের মধ্যে { $asked }টির উত্তর দিয়েছেন।
test-give-up = এই পরীক্ষা বাদ দিন
test-give-up-sure = হ্যাঁ, এই উত্তরগুলো মুছে দিন
test-give-up-and-restart = এই পরীক্ষা বাদ দিয়ে নতুন পরীক্ষা শুরু করুন
practice-review = { $rules-count ->
        [0] পাঁচমিশালি প্রশ্ন
       *[other] { $rules }টি নিয়ম ঝালিয়ে নিন
    }
practice-drills = ঝটপট প্রশ্ন
practice-mastery = কোন নিয়ম কতটা রপ্ত
practice-mastery-about = পরপর { $run } বার ঠিক উত্তর দিলে নিয়মটি রপ্ত। ভুল হলে সেটি নতুন তাসে আবার আসবে।
practice-level = { $most } ধাপের মধ্যে { $level } ধাপ
practice-waiting = ঝালানো দরকার

## নিয়ম

rules-search = নিয়ম খুঁজুন
rules-none-found = “{ $query }” কোনো নিয়মে পাওয়া গেল না। অন্য শব্দে খুঁজুন।
rules-example = উদাহরণে দেখুন
rules-lesson = এর পাঠ: { $title }
rules-source = { $source ->
        [ours] আমাদের ব্যাখ্যা: মূল নিয়মে এ নিয়ে কিছু বলা নেই
        [other] অন্য আসরের নিয়ম
        [own] আপনার আসরের নিয়ম, মূল নিয়ম নয়
       *[standard] মূল নিয়ম
    }
rules-not-yours = আপনার আসরে চলে না
rules-ours = মূল নিয়মে যা বলা নেই, তা নিয়ে আমাদের ব্যাখ্যা: { $choice }
rules-way = { $source ->
        [standard] মূল নিয়মে:
       *[other] অন্য আসরে:
    } { $rule }

## অগ্রগতি

progress = আমার অগ্রগতি
progress-summary = { $lessons }টির মধ্যে { $done }টি পাঠ শেষ। রপ্ত হয়েছে { $rules }টি নিয়ম।
progress-about = অগ্রগতি জমা থাকে এই ব্রাউজারেই, কোনো অ্যাকাউন্ট লাগে না। অন্য ফোনে বা কম্পিউটারে নিতে হলে ফাইলে রেখে সেখানে খুলুন। ফাইল খুললে আপনাকে না জিজ্ঞেস করে কিছু মোছা হয় না।
progress-export = ফাইলে রাখুন
progress-import = রাখা ফাইল খুলুন
progress-imported = ফাইলের অগ্রগতি আপনার অগ্রগতির সঙ্গে যোগ হলো।
progress-clashes = ফাইলের পাঠ আর ফল যোগ হলো। নিচেরগুলো এখানেও আছে, ফাইলেও আছে, অথচ রাখা যায় একটিই। না বাছা পর্যন্ত এখানকারটিই থাকবে।
clash-sheet = { $game }: হিসাবের খাতা
clash-match = { $game }: যে খেলা শেষ হয়নি
clash-test = { $game }: যে পরীক্ষা শেষ হয়নি
clash-table = { $game }: আপনার আসরের নিয়ম
clash-lesson = { $game }: যে পাঠ লিখছিলেন
clash-bench = { $game }: যে তাস আর কাজ সাজাচ্ছিলেন
clash-file-newer = ফাইলেরটি বেশি নতুন।
clash-file-older = এখানকারটি বেশি নতুন।
clash-entries = এখানে লেখা আছে { $here }টি স্কোর, ফাইলে { $there }টি।
clash-keep = এখানকারটি রাখুন
clash-take = ফাইলেরটি নিন
clash-sure = হ্যাঁ, এখানকারটি বদলে দিন
progress-chosen = হয়ে গেছে। ফাইলের বাকি অগ্রগতি আপনার অগ্রগতির সঙ্গে যোগ হয়েছে।
progress-unchanged = আপনার অগ্রগতি যেমন ছিল তেমনই আছে।
progress-rescue = যে হিসাব পড়া যায়নি, সেটি ফাইলে রাখুন

## রেফারি

referee-what = কীসের ফয়সালা চাই?
referee-rules = আপনাদের আসরের নিয়ম
preset-default = মূল
pack-name = তাসের প্যাকেট
pack-used = { $card }, আর নেওয়া যাবে না
referee-undo = শেষেরটি বাদ
referee-clear = সব বাদ
referee-score-hand = এই দানের হিসাব
referee-who-took = পিঠ কে পেল?
referee-what-cost = এই তাসে কত পয়েন্ট?
referee-more-rules = আলাদা করে নিয়ম বদলান
referee-bidding-team = ডাক নেওয়া দল
    .of = ডাক নেওয়া দলের
referee-other-team = অন্য দল
    .of = অন্য দলের
referee-choose-points = ডাক নেওয়া দল কত পয়েন্ট তুলেছে, বেছে দিন।
referee-too-many = গোনা পিঠগুলোয় হয়েছে { $points } পয়েন্ট, অথচ এক দানে থাকে { $most }। খাতার শেষ লেখাটি মুছুন।
referee-closed = বন্ধ করেছেন, হাতে তাস নেই
referee-bidders = ডাক কাদের?
referee-kind = কী খেলা হলো?
referee-a-bid = সাধারণ ডাক
referee-single-made = একক ডাক, উঠেছে
referee-single-failed = একক ডাক, ওঠেনি
referee-bid = ডাক কত?
referee-taken = ডাক নেওয়া দল কত পয়েন্ট তুলেছে?
referee-pair = যুগল কাদের?
referee-nobody = কারও না
referee-with-bidders = ডাক নেওয়া দলের
referee-against = অন্য দলের
referee-double = ডাবল হয়েছিল?
referee-shown = রং দেখানো হয়েছিল?
referee-scores = { $team }: { $pips }
referee-trump = রং
referee-not-shown = এখনও দেখানো হয়নি
referee-trick-cards = যে ক্রমে পড়েছে, সেই ক্রমে চারটি তাসে চাপ দিন।
referee-takes = পিঠ পায় { $card }
referee-count-for = হিসাবে ধরুন: { $team }
referee-meld-cards = মিলের তাসগুলোয় চাপ দিন।
referee-hand-cards = সদ্য নেওয়া তাসটিসহ হাতের সব তাসে চাপ দিন।
referee-left-cards = একজনের হাতে থেকে যাওয়া তাসগুলোয় চাপ দিন।
referee-round = কত নম্বর রাউন্ড?
referee-at-once = এক পালাতেই নামিয়ে বন্ধ করেছেন?
referee-answer = { $answers-or }
referee-costs = { $points } পয়েন্ট
sheet = হিসাবের খাতা
sheet-add = খাতায় তুলুন
sheet-add-for = খাতায় তুলুন: { $name }
sheet-no-closer = কেউ রাউন্ড বন্ধ করেননি: একই রাউন্ডে লিখুন ({ $name })
sheet-this-hand = এই দানে এ পর্যন্ত: আমরা { $ours }, ওরা { $theirs } পয়েন্ট।
sheet-set-over = সেট শেষ। আরও খেলতে নতুন খাতা খুলুন।
sheet-winners = সাত রাউন্ড শেষ। সবচেয়ে কম পয়েন্ট নিয়ে জিতলেন { $names }।
sheet-game-over = ওনার সাত রাউন্ডের স্কোরই লেখা হয়ে গেছে। ভুল হলে শেষ লেখাটি মুছুন, আর নতুন খেলা হলে নতুন করে শুরু করুন।
sheet-stops-at-six = সারিগুলো যোগ করলে হয় { $total }। কিন্তু স্কোরিং তাসে ফোঁটা ছয়টিই, তাই স্কোর ছয়েই থামে।
sheet-total = মোট
sheet-undo = শেষ লেখাটি মুছুন
sheet-new = নতুন করে শুরু
sheet-wipe = হ্যাঁ, এই হিসাব মুছে দিন
sheet-players = খেলোয়াড় ও নাম
sheet-fewer = একজন কম
sheet-more = একজন বেশি
sheet-last-has-scored = শেষ ঘরে ({ $name }) স্কোর লেখা আছে। নতুন করে শুরু না করা পর্যন্ত ঘরটি বাদ দেওয়া যাবে না।
sheet-name-too-long = নামটি খাতায় লেখার পক্ষে বেশি লম্বা, তাই রাখা হয়নি। সর্বোচ্চ { $most }টি অক্ষর চলবে।

## ধাঁধা

tab-puzzles = ধাঁধা
control-next-puzzle = পরের ধাঁধা
puzzle-status = স্তর { $level }{ $streak-count ->
        [0] {""}
       *[other] , টানা { $streak }টি ঠিক
    }
puzzles-standing = আপনার স্তর { $level }। এক চেষ্টায় টানা মিলিয়েছেন { $streak }টি।
puzzles-counting = “দেখিয়ে দিন” না চেপে এক চেষ্টায় পারলে তবেই ধাঁধা মিলেছে বলে ধরা হয়। না পারলে সেটি পরে আবার আসবে।
puzzles-standard = ধাঁধা চলে মূল নিয়মে, আপনার আসরের নিয়মে নয়।
puzzles-next = আপনার জন্য একটি ধাঁধা
puzzles-daily = আজকের ধাঁধা
puzzles-missed = যেগুলো মেলেনি, আবার চেষ্টা করুন ({ $puzzles }টি)
puzzles-by-theme = ধরন অনুযায়ী
puzzles-by-level = স্তর অনুযায়ী
puzzles-scripted = বাছাই করা ধাঁধা
puzzles-level = স্তর { $level }
puzzles-solved = { $puzzles }টির মধ্যে { $solved }টি মিলেছে
