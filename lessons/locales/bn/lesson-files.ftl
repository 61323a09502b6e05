# পাঠের ফাইলের ভুল।

lesson-no-steps = এটি পাঠের ফাইল নয়, এতে কোনো [[step]] নেই। খেলার ফাইল হলে pathshala explain চালান।
lesson-too-long = “{ $key }”-এ { $found }টি আছে। { $most }টির বেশি রাখা যায় না।
lesson-needs-text = এখানে উদ্ধৃতিচিহ্নের ভেতরে লেখা লাগবে।
lesson-needs-languages = দুই লাইনে লিখুন: { $key }.en = "…" আর { $key }.bn = "…"।
lesson-no-rule = এই খেলায় “{ $text }” নামে কোনো নিয়ম নেই। সবচেয়ে কাছের চেনা নাম “{ $nearest }”।
