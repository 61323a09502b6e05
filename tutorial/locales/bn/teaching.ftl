## শিক্ষকের টেবিল

teacher-desk = শিক্ষকদের জন্য
teacher-desk-of = { $game } শেখান
tab-teach = দেখান
tab-edit = সাজান
tab-write = লিখুন
tab-paper = ছাপুন
check-in-demo = প্রদর্শনী { $name }: { $problem }
check-demos-sound = { $demos }টি প্রদর্শনীই ঠিক আছে।
move-refused = { $index } নম্বর চাল, “{ $move }”, নিয়মে চলে না। { $why }
link-too-long = লিংকে বড়জোর { $most }টি অক্ষর ধরে, এটি তার চেয়ে বড়। ফাইল করে পাঠান।
link-newer = লিংকটি তাসের পাঠশালার আরও নতুন সংস্করণে বানানো। খুলতে হলে এটি হালনাগাদ করুন।
link-unreadable = লিংকটি খোলা গেল না। আবার পাঠাতে বলুন, নয়তো ফাইলটি চেয়ে নিন।
help-one-language = লেখা শুধু এক ভাষায় থাকলেও চলবে
