# ফাইলের ভুল, আর যে চাল পড়া যায় না।

defect = { $key }: { $defect }
defect-in-item = { $key }, তালিকার { $item } নম্বর: { $defect }

file-missing = এই নামে কোনো ফাইল নেই।
file-is-folder = এটি ফোল্ডার, ফাইল নয়।
file-closed = ফাইলটি খোলা যাচ্ছে না ({ $cause })।
file-too-large = ফাইলটি ১ মেগাবাইটের চেয়ে বড়। এত বড় ফাইল পড়া হয় না।
file-not-text = এটি লেখার ফাইল নয়, নয়তো এর কোনো অক্ষর নষ্ট হয়েছে। সাধারণ টেক্সট (UTF-8) হিসেবে আবার সেভ করুন।
file-too-deep = ফাইলে খুব লম্বা কোনো সংখ্যা আছে, নয়তো তালিকার ভেতরে অনেক স্তরের তালিকা আছে।
file-text-too-long = “{ $text }” দিয়ে শুরু লেখাটি খুব লম্বা। একটি লেখায় { $most }টির বেশি অক্ষর রাখা যায় না।
file-empty = ফাইলটি ফাঁকা। অন্তত game = "twenty-nine"-এর মতো একটি লাইন লাগবে।
file-newer = ফাইলটি { $found } নম্বর ফরম্যাটে লেখা, আর এই সংস্করণ পড়তে পারে { $known } নম্বর পর্যন্ত। তাসের পাঠশালা হালনাগাদ করুন।
file-names-no-game = কোন খেলা, তা লিখতে হবে: { $games-or }।
file-too-many-moves = ফাইলে { $found }টি চাল আছে। { $most }টির বেশি চাল পড়া হয় না।
file-more-defects = …এবং আরও { $more }টি ভুল।

toml-broken = { $line } নম্বর লাইন পড়া যাচ্ছে না: { $text }
    { $cause }
toml-curly-quotes = এতে বাঁকা উদ্ধৃতিচিহ্ন আছে। সোজা চিহ্ন (") দিন।
toml-repeated = একই নাম দুবার লেখা হয়েছে।
toml-list = এখানে বা ঠিক আগে একটি কমা, নয়তো তালিকার শেষের ] বাদ পড়েছে।
toml-open-quote = উদ্ধৃতিচিহ্ন শুরু হয়েছে, কিন্তু শেষ হয়নি।
toml-backslash = উদ্ধৃতিচিহ্নের ভেতরে \ চিহ্নটি দুবার লিখতে হয়: \\।
toml-value = মানটি দেখুন: শব্দ থাকবে উদ্ধৃতিচিহ্নের ভেতরে, তালিকা [ আর ]-এর মাঝে, আর true ও false ছোট হাতের অক্ষরে।
toml-shape = প্রতিটি লাইন হবে নাম = মান, এই ধাঁচের। মন্তব্য শুরু হয় # দিয়ে।

field-unknown = এই নামটি অচেনা। সবচেয়ে কাছের চেনা নাম “{ $nearest }”।
field-misplaced = এই লাইনটি [{ $section }]-এর নিচে নয়, ওপরে লিখুন।
field-outside = এই লাইনটি [{ $section }] লেখা লাইনের নিচে বসবে।
field-needs-section = এটি আলাদা অংশে লিখুন, যার প্রথম লাইন [{ $section }]।
field-needs-count = তালিকায় { $count }টি লাগবে, আছে { $found }টি।
field-needs-number = “{ $text }” চলবে না। { $low } থেকে { $high } পর্যন্ত যেকোনো একটি পূর্ণসংখ্যা দিন।
field-needs-choice = “{ $text }” চলবে না। লিখুন { $choices-or }।
field-too-long = “{ $key }”-এ { $found }টি আছে। { $most }টির বেশি রাখা যায় না।
field-needs-list = এখানে [ আর ]-এর মাঝে একটি তালিকা লাগবে।

pack-too-often = { $card } লেখা হয়েছে { $times } বার, অথচ প্যাকেটে আছে মাত্র { $supply }টি।
pack-lacks-card = এই খেলায় { $card } থাকে না।

read-no-card = “{ $text }” কোনো তাস নয়। তাস লিখুন এভাবে: 10H, JS, আর জোকার হলে JK।
read-no-suit = “{ $text }” কোনো স্যুট নয়। লিখুন S, H, D, C বা seventh।
read-no-seat = “{ $text }”-এর শুরুতে খেলোয়াড়ের নম্বর নেই। লিখুন এভাবে: “{ $example }”।
read-no-verb = “{ $text }” এই খেলার চাল নয়। খেলোয়াড়ের নম্বরের পরে লিখুন { $verbs-or }।
read-misshapen = “{ $text }” পড়া যাচ্ছে না। লিখুন এভাবে: “{ $example }”।
read-no-goal = “{ $text }” কোনো লক্ষ্য নয়। সবচেয়ে কাছের চেনা লক্ষ্য “{ $nearest }”।
