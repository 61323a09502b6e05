# পাঠের ফাইলের ভুল।

lesson-no-steps = পাঠে অন্তত একটি ধাপ লাগবে, [[step]] লাইনের নিচে।
lesson-either = এক ধাপে “{ $first }” আর “{ $second }” দুটিই থাকতে পারে না।
lesson-needs-task = এটি লাগে কাজের ধাপে, তাই ধাপটিতে { $needs-or } থাকা চাই।
lesson-needs-when = কোন চাল বা উত্তরের জবাব, তা লিখুন। সবগুলোর জন্য হলে লিখুন "any"।
lesson-is-none = এটি পাঠের ফাইল নয়, এতে title বা [[step]] নেই। খেলার ফাইল হলে pathshala explain চালান।
lesson-needs-double-brackets = এই অংশের প্রথম লাইনে দুই পাশে দুটি করে বন্ধনী লাগবে, যেমন [[step]]।
lesson-bengali-garbled = বাংলা লেখা ভেঙে “à¦”-এর মতো অক্ষর হয়ে গেছে। ফাইল ANSI হিসেবে খুললে এমন হয়। মূল ফাইলটি UTF-8 হিসেবে খুলে UTF-8 হিসেবেই সেভ করুন।
lesson-needs-text = এখানে উদ্ধৃতিচিহ্নের ভেতরে লেখা লাগবে।
lesson-needs-languages = দুই লাইনে লিখুন: { $key }.en = "…" আর { $key }.bn = "…"।
lesson-no-rule = এই খেলায় “{ $text }” নামে কোনো নিয়ম নেই। সবচেয়ে কাছের চেনা নাম “{ $nearest }”।
demo-try-is-legal = “{ $move }” এখানে চলে। এটি moves-এ লিখুন; try শুধু নিয়ম-ভাঙা চালের জন্য।
