help-app = টোয়েন্টি-নাইন আর কন্টিনেন্টাল শিখুন। কোনো কমান্ড না দিলে ওয়েব অ্যাপ চালু হয়।
help-explain = ফাইলে লেখা খেলার প্রতিটি চাল আর হিসাব বুঝিয়ে দেয়
help-check = পাঠের ফাইল ঠিক আছে কি না যাচাই করে; ফাইল না দিলে সঙ্গে থাকা পাঠগুলো
help-notebook = পুরোনো কিছু না মুছে নোটবুকগুলো ফোল্ডারে কপি করে, তারপর JupyterLab খোলে
help-lang = কোন ভাষায় দেখাবে (না বললে en)
help-json = প্রতিটি ফাইলের জন্য এক লাইন JSON দেয়
help-port = কোন পোর্টে চলবে
help-no-browser = ব্রাউজার খুলবে না
help-copy-only = শুধু নোটবুক কপি করবে, JupyterLab খুলবে না

score = হিসাব
explain-refused = { $index } নম্বর চাল ({ $move }) চলবে না
explain-position = এখনকার অবস্থা

check-sound = “{ $title }” ঠিক আছে। কাজ আছে { $tasks }টি, সবই শেষ করা যায়।
check-in-step = { $step } নম্বর ধাপ: { $problem }
check-language-missing = { $key } লেখা হয়নি।
check-languages-differ = { $key } অংশে { $cards } আছে শুধু এক ভাষায়।
check-card-unseen = { $key } অংশে { $cards } আছে, অথচ শিক্ষার্থী তা দেখেননি।
check-nothing-to-look-at = look-এ লেখা “{ $text }” চোখের সামনের কোনো তাস নয়। তাস ছাড়া লেখা যায় { $places-or }।
check-script-refused = script-এর “{ $move }” চালটি চলবে না। { $why }
check-goal-not-met = script-এর চালগুলো দিয়ে লক্ষ্য পূরণ হয় না।
check-reply-unused = “{ $when }”-এর জবাবটি কখনও দেখানো হবে না, কারণ কোনো ভুল চালের সঙ্গে এটি মেলে না।
check-rule-idle = কাজটির তালিকায় { $rules } আছে, কিন্তু কাজটিতে তা কোথাও খাটে না।

serving = তাসের পাঠশালা চালু হয়েছে: { $address } (শুধু এই কম্পিউটারে)। বন্ধ করতে Ctrl+C চাপুন।
port-taken = { $port } পোর্টটি পাওয়া যাচ্ছে না, হয়তো অন্য কোনো প্রোগ্রাম ব্যবহার করছে। --port দিয়ে আরেকটি বেছে নিন।
notebooks-copied = নোটবুকগুলো আছে { $folder } ফোল্ডারে। নতুন কপি হলো { $copied }টি, আগের { $kept }টি যেমন ছিল তেমনই আছে।
notebooks-newer = { $folder } ফোল্ডারের নোটবুকগুলোর নতুন সংস্করণ এসেছে। আপনারগুলো যেমন আছে তেমনই থাকবে, নতুনগুলো যাবে আলাদা ফোল্ডারে।
notebooks-not-copied = { $folder } ফোল্ডারে নোটবুক কপি করা যাচ্ছে না ({ $cause })। অন্য একটি ফোল্ডারের নাম দিন।
check-answer-differs = উত্তর লেখা আছে “{ $stated }”, অথচ নিয়মমতো উত্তর “{ $answer }”।
check-already-in-order = তাসগুলো আগে থেকেই ঠিক ক্রমে সাজানো।
check-hint-astray = ইঙ্গিত দেখাচ্ছে { $cards }, অথচ উত্তরে তার একটিও লাগে না।

check-puzzles-sound = { $puzzles }টি ধাঁধা যাচাই হয়েছে, সব ঠিক আছে।
check-in-puzzle = ধাঁধা { $name }: { $problem }
check-unsolvable = লক্ষ্যে নিশ্চিতভাবে পৌঁছানোর কোনো পথ নেই।
check-needs-guess = এতে আন্দাজ করতে হয়। সবার হাত খোলা থাকলে পথ আছে, কিন্তু শিক্ষার্থী যতটুকু দেখেন তাতে নেই।
check-every-move-works = যেকোনো চালেই কাজ হয়, তাই খোঁজার কিছু নেই।
check-not-tempting = লোভনীয় চাল “{ $move }” নিয়মমতো হতে হবে, আর তাতে কাজ হওয়া চলবে না।
check-level = এর স্তর হবে { $level }।
check-judgement-goal = বিচারবুদ্ধির কাজে এমন লক্ষ্য লাগে যার ফয়সালা প্রথম চালেই হয়, আর অন্তত একটি চালে যা পূরণ হয় না।

port-moved = { $usual } পোর্টটি খালি নেই, হয়তো এই অ্যাপই আরেকটি উইন্ডোতে চলছে। তাই { $port } পোর্টে চালু হচ্ছে। ব্রাউজারে প্রতিটি পোর্টের অগ্রগতি আলাদা জমা থাকে, এক পোর্টেরটা অন্য পোর্টে দেখা যায় না।
data-unwritable = { $folder } ফোল্ডারে কিছু রাখা যাচ্ছে না, তাই ক্লাসের খাতা জমা থাকবে না। বাকি সব চলবে। --data দিয়ে অন্য একটি ফোল্ডার বেছে নিন।
system-refused = কম্পিউটার কাজটি করতে পারল না ({ $cause })। দেখে নিন ফোল্ডারটি আছে কি না। তাতে ফাইল রাখার অনুমতি আর খালি জায়গাও থাকা চাই।

arguments-usage = ব্যবহার:
arguments-positional = যা দিতে হয়
arguments-options = অপশন
arguments-help = এই সাহায্যটুকু দেখায়
arguments-error = { $name }: ভুল: { $why }
arguments-about = { $name }: { $why }
arguments-unknown = এটুকু বোঝা গেল না: { $text }
arguments-required = এটি দিতেই হবে: { $names }
arguments-needs-value = এর পরে একটি মান লিখতে হবে
arguments-takes-no-value = এর সঙ্গে কোনো মান লাগে না, অথচ { $text } দেওয়া হয়েছে
arguments-not-a-choice = { $text } চলবে না, এগুলোর একটি দিন: { $choices }
arguments-ambiguous = { $text } বলতে এগুলোর কোনটি, তা বোঝা গেল না: { $choices }

cause-read-only = এই ডিস্কে নতুন কিছু রাখা যায় না
cause-forbidden = অনুমতি নেই, বা অন্য কোনো প্রোগ্রাম এটি খুলে রেখেছে
cause-full = ডিস্কে জায়গা নেই
cause-no-folder = এমন কোনো ফোল্ডার নেই
cause-is-folder = এটি একটি ফোল্ডার
check-theme-idle = এর ধরন বলা হয়েছে “{ $theme }”, কিন্তু ধাঁধার ফয়সালা তাতে হয় না। অন্য ধরন দিন, নয়তো ধরন বাদ দিন।
check-theme-misleads = ধরনের ইঙ্গিত মানলে চাল হয় “{ $move }”, অথচ তাতে কাজ হয় না। ধাঁধাটির নিজের একটি ইঙ্গিত লিখুন।
