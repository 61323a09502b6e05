# অনুশীলন, পরীক্ষা আর অগ্রগতি।

drill-review = ঝালিয়ে নিন
drill-example = নিজে করে দেখুন
drill-tally = { $asked }টির মধ্যে { $right }টি ঠিক
coach-last-slip = ভুল চালটি ছিল “{ $move }”।

test-title = শেষ পরীক্ষা
test-result = { $asked }টির মধ্যে { $right }টি ঠিক হয়েছে।
test-advice = { $missed-count ->
        [1] এই নিয়মটি আরেকবার দেখে নিন:
       *[other] এই নিয়মগুলো আরেকবার দেখে নিন:
    }
test-revisit = { $rule }

progress-is-none = এটি তাসের পাঠশালার অগ্রগতির ফাইল নয়।
progress-damaged = অগ্রগতির হিসাবটি নষ্ট হয়েছে: কিছু অংশ নেই, নয়তো বদলে গেছে।
progress-kept = আগের একটি হিসাব পড়া গেল না। সেটি যেমন ছিল তেমনই আছে, নতুন অগ্রগতি জমা হচ্ছে আলাদা করে।
progress-not-saved = এখানে অগ্রগতি জমা রাখা যাচ্ছে না। বেরিয়ে গেলে তা হারিয়ে যাবে।
test-passed = পাস করেছেন! এবার আসল আসরে বসতে পারেন।
test-not-yet = পাস করতে { $least }টি ঠিক উত্তর লাগে।
control-what-next = এরপর কী?
test-begins = { $questions }টি প্রশ্ন, প্রতিটিতে একবারই সুযোগ। { $least }টি ঠিক হলেই পাস।
