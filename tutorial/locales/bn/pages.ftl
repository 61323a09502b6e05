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
course-count = আসল আসরে বসতে যা লাগে, মোটামুটি { $minutes } মিনিটে। { $lessons }টি পাঠের { $done }টি শেষ।
course-done = শেষ
course-other-tables = অন্য আসর
course-other-tables-about = এই পাঠগুলোর নিয়ম আপনার আসরে চলে না। এগুলো না করলেও পাঠ শেষ হবে, পরীক্ষায়ও আসবে না।
course-other-lessons = { $lessons }টি পাঠ দেখুন
drill-other-table = অন্য আসরের নিয়ম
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
course-short = ছোট পথ
course-deeper = আরও শিখুন
course-missed = পরীক্ষায় যা ভুল হয়েছে
course-test-first = খেলা জানেন? আগে পরীক্ষা দিন
home-welcome = আবার স্বাগত!
minutes = { $minutes } মিনিট
stars-won = ৩টি তারার { $stars }টি পেয়েছেন।
stars-why = { $tasks }টি কাজের { $right }টি একবারেই নিজে করেছেন।
lesson-coming = এরপর { $minutes } মিনিটের পাঠ: “{ $title }”। { $about }
course-all-done = সব পাঠ শেষ! এবার খেলুন
