# অনুশীলন, পরীক্ষা আর অগ্রগতি।

drill-trick = পিঠ কে পাবে?
drill-playable = কোন তাস দেওয়া যায়?
drill-points = কত পয়েন্ট?
drill-target = লক্ষ্য কত?
drill-sixes = লাল, না কালো?
drill-allowed = এই চাল কি চলে?
drill-single = একক ডাক কি ধরা পড়বে?
drill-table = দল, তাস আর বাঁটা
drill-meld = মিল হলো কি?
drill-who-gets = ফেলা তাস কে পাবেন?
drill-cost = এই হাতে কত পয়েন্ট?
drill-can-lay = শর্ত কি নামানো যায়?
drill-fits = মিলে কোন তাস বসে?
drill-rounds = সাত রাউন্ড
drill-review = ঝালিয়ে নিন
drill-example = নিজে করে দেখুন
drill-tally = { $asked }টির মধ্যে { $right }টি ঠিক

test-title = শেষ পরীক্ষা
test-result = { $asked }টির মধ্যে { $right }টি ঠিক হয়েছে। { $missed-count ->
        [0] এবার আসল আসরে বসতে পারেন।
        [1] এই নিয়মটি আরেকবার দেখে নিন:
       *[other] এই নিয়মগুলো আরেকবার দেখে নিন:
    }
test-revisit = { $rule }

progress-is-none = এটি তাসের পাঠশালার অগ্রগতির ফাইল নয়।
progress-damaged = অগ্রগতির হিসাবটি নষ্ট হয়েছে: কিছু অংশ নেই, নয়তো বদলে গেছে।
progress-kept = আগের একটি হিসাব পড়া গেল না। সেটি যেমন ছিল তেমনই আছে, নতুন অগ্রগতি জমা হচ্ছে আলাদা করে।
progress-not-saved = এখানে অগ্রগতি জমা রাখা যাচ্ছে না। বেরিয়ে গেলে তা হারিয়ে যাবে।
