## খেলা বাছাই

tab-play = খেলুন
play-continue = চলতি খেলায় ফিরুন
play-new = নতুন খেলা
play-level = কম্পিউটার কেমন খেলবে?
play-opponents = প্রতিপক্ষ কয়জন?
play-more-cards = এত জনে খেলতে তিন প্যাকেট লাগে, তাই এই খেলা হবে তিন প্যাকেটে।
play-against = { $opponents } জন প্রতিপক্ষ
play-no-mistakes = শোধরানোর মতো কোনো ভুল এখন জমা নেই।
mistakes-title = আপনার ভুলগুলো
mistakes-whence = খেলা শেষে “ফিরে দেখুন” চাপলে ভুলগুলো এখানে জমা হয়। শুধরে নেওয়া ভুলও কিছুদিন পরে আবার আসে।
play-start = তাস বাঁটুন
play-replaces = এতে চলতি খেলাটি মুছে যাবে।
play-honest = আপনার মতো কম্পিউটারও শুধু নিজের হাত আর টেবিলের তাস দেখতে পায়।
play-mistakes = নিজের ভুলগুলো শুধরে নিন ({ $mistakes }টি)
level-beginner = নবিশ
    .about = মোটামুটি খেলে, তবে তাস মনে রাখে না আর মাঝেমধ্যে ভুল করে।
level-club = পাকা
    .about = খেলার চালু কৌশলগুলো মেনে চলে, তাসও মনে রাখে।
level-strong = ওস্তাদ
    .about = কার হাতে কী থাকতে পারে ভেবে, প্রতিটি চাল মনে মনে বহুবার খেলে দেখে।

## টেবিলে

match-title = কম্পিউটার: { $level }
match-hand = { $game ->
        [continental] রাউন্ড { $hand }
       *[other] দান { $hand }
    }
match-welcome = আটকে গেলেই “পরামর্শ নিন” চাপুন। হিসাবের খাতা, আসরের নিয়ম আর সেটিংস পাবেন ☰ চাপলে।
table-usual = পাঠে যে নিয়ম শেখানো হয়, এই আসরে সেই নিয়মেই খেলা হচ্ছে।
table-preset = এই আসরে খেলা হচ্ছে { $preset } নিয়মে।
table-custom = এই আসরের কিছু নিয়ম আলাদা।
table-differences = { $differences }টি পার্থক্য দেখে নিন।
match-last-trick = আগের পিঠ
match-saved = খেলাটি ফাইলে রাখা হলো। ফাইলে সব গোপন তথ্য আছে, তাই খেলা শেষ হওয়ার আগে পড়বেন না।
match-damaged = জমা রাখা খেলাটি নষ্ট হয়ে গেছে, সেটি আর চালানো যাবে না। নতুন খেলা শুরু করতে পারেন।
match-moved-on = এই খেলা অন্য উইন্ডোয় এগিয়ে গেছে। এখনকার অবস্থা দেখানো হলো।
packed-damaged = এর কিছু অংশ বাদ পড়েছে বা বদলে গেছে।
help-memory = কোন কোন তাস পড়েছে, মনে করিয়ে দিন
help-warnings = বড় ভুলের আগে সাবধান করুন
help-every-offer = কাজে না লাগলেও প্রতিটি ডাক ও দাবির কথা জিজ্ঞেস করুন
control-undo = চাল ফেরান
control-coach = পরামর্শ নিন
control-anyway = তবু খেলুন
control-review = ফিরে দেখুন
control-next-hand = আবার বাঁটুন
control-new-match = নতুন খেলা
control-save-hand = এই খেলাটি ফাইলে রাখুন
coach-warning = দাঁড়ান! “{ $move }” বড় ভুল বলে মনে হচ্ছে।
coach-which-move = যে চালটির কথা ভাবছেন, সেটি দিন। চালটি খেলা হবে না, আমি শুধু আমার চালের সঙ্গে মিলিয়ে দেখব।
coach-why-not = “{ $move }” কেন নয়?
control-why-not = অন্য চাল দিলে?
control-why = কেন?
control-never-mind = থাক
example-show = এমন একটি দান দেখান
example-title = তাস যেমন থাকতে পারে
example-after = “{ $move }” চালের পরে
example-start = আপনি যা দেখেছেন, তার সঙ্গে মিলিয়ে এই তাস আমি সাজিয়েছি। আসল তাস অন্য রকম হতে পারে। “{ $move }” চালের পরে কী হয়, দেখতে › চাপুন।
example-other = একই তাসে অন্য চাল: “{ $move }”
coach-chances = কোন ডাক ওঠার সম্ভাবনা কত
per-cent = { $share }%

## ফিরে দেখা

review-title = ফিরে দেখা
review-working = আপনার চালগুলো খতিয়ে দেখছি…
review-summary = { $decisions-count ->
        [0] এবার আপনাকে কিছুই বেছে নিতে হয়নি।
       *[other] { $mistakes-count ->
            [0] বড় কোনো ভুল পেলাম না।
            [3] সবচেয়ে বড় তিনটি ভুল নিচে দেখুন।
           *[other] { $mistakes }টি ভুল পেলাম।
        }
    }
review-kept = পরে অনুশীলনের জন্য জমা রাখলাম।
review-mine = এই হাত আমিই খেলেছি: ভুল জমা রাখুন
review-start = প্রথম চালের আগে তাস ছিল এই রকম।
review-headline = { $kind }: “{ $move }”।
review-praise = { $kind }।
review-listed = { $when } · { $what }
review-out-of-turn = পালা { $number }: { $seat }, পালার বাইরে
review-show = ভালো চালটি দেখান
review-lesser = আরও { $slips }টি চাল একটু ভালো হতে পারত, তবে তাতে ফল বদলানোর সম্ভাবনা ছিল কম।
review-mistake = ভুল
review-bad-luck = কপাল খারাপ
review-well-played = ভালো চাল
review-next-time = পরের বার যা করবেন:
review-luckier = চাল ঠিকই ছিল। কার হাতে কী ছিল দেখলে বোঝা যায়, “{ $move }” বেশি কাজে দিত, কিন্তু তা আপনার জানার উপায় ছিল না।
review-findings = সারকথা
review-done = শেষ করুন
review-a-file = সেভ করা খেলা ফিরে দেখুন
review-open = খেলার ফাইল খুলুন
review-typed = অথবা খেলাটি এখানে লিখুন বা পেস্ট করুন
review-read = পড়ে দেখুন
review-whose = কার খেলা খতিয়ে দেখব?
review-no-moves = এতে কোনো চালই নেই, তাই খতিয়ে দেখারও কিছু নেই।
review-too-long = বড়জোর { $most }টি চাল খতিয়ে দেখা যায়, আর এতে আছে { $found }টি।
review-refused = { $index } নম্বর চাল, “{ $move }”, নিয়মে চলে না। { $why } তার আগ পর্যন্ত দেখা হবে।
control-forward = পরের চাল
control-replay = আবার খেলুন
control-back-to-review = ফিরে যান
control-next-mistake = পরেরটি দেখুন
retry-title = আপনারই একটি ভুল
retry-task = খেলার সময় এখানে আপনি বেছেছিলেন “{ $move }”। এর চেয়ে ভালো চাল খুঁজুন।
retry-others-title = এই খেলার একটি ভুল
retry-others-task = খেলার সময় এখানে চাল ছিল “{ $move }”। এর চেয়ে ভালো চাল খুঁজুন।
retry-wrong = এর চেয়েও বেশ ভালো চাল আছে।
retry-right = আমার ভাবনাটা এই:
