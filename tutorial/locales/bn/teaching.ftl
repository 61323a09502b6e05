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

## প্রজেক্টর

sight = হাত
sight-all = সব
sight-none = ঢাকা
switch-guess = আগে আন্দাজ
switch-both = দুই ভাষায়
switch-values = তাসের দাম
control-reveal = ব্যাখ্যা
control-main-line = মূল খেলায়
control-computer = এই চালটি কম্পিউটার দিক (C)
control-all-pass = সবাই পাস দিলেন (P)
control-share = এখান থেকে পাঠান: লিংক, QR কোড বা ফাইল
control-make-task = এই অবস্থা থেকে প্রশ্ন বা ধাঁধা বানান
control-print = এই অবস্থাটি ছাপুন
desk-branch = যদি এমন হতো…
desk-tries = { $seat } চাইছেন এই চাল: “{ $move }”।
desk-tries-unseen = { $seat } এমন চাল দিতে চাইছেন যা নিয়মে চলে না। কেন, তা দেখতে তাঁর হাত খুলুন।
desk-allowed = এটা কি চলবে?
desk-values-hidden = তাসের দাম দেখা যায় শুধু খোলা হাতে।
desk-keys = → আর ← চেপে, বা ক্লিকার দিয়ে, সামনে-পেছনে যান। M চাপলে মূল খেলায় ফিরবেন। কারও হয়ে চাল দিতে তাঁর তাসে চাপ দিন।
compare-heading = আসরে এই নিয়ম থাকলে কী হতো?
compare-legal = সব চালই চলে, তবে খেলা শেষ হয় না।
compare-stops = { $number } নম্বর চালে খেলা আটকে যায়।
compare-no-deal = এই তাসগুলো বাঁটাই যেত না।
compare-played-out = বাকি খেলাটুকু কম্পিউটার খেলে দিয়েছে।
compare-close = তুলনা বন্ধ করুন

## কী দেখাবেন

teach-search = কোন নিয়মটি দেখাতে চান?
teach-in-hand = শেষবার যা সাজিয়েছি, দেখান
teach-new-deal = নতুন করে বেঁটে দেখান
teach-open = ফাইল খুলুন
teach-own = আপনার শিক্ষকের দেওয়া
teach-own-open = খুলুন
teach-own-broken = এই ফাইলটি ব্যবহার করা যাচ্ছে না:
control-next-item = পরেরটি

## পাঠানো

share-heading = অন্যদের পাঠান
share-whose = তাঁরা কার তাস দেখবেন?
share-all = সবার
share-about = সবকিছু লিংকের ভেতরেই থাকে। তাই কোথাও জমা রাখতে হয় না, যেকোনো তাসের পাঠশালায় খোলে।
share-seat-about = শুধু এই খেলোয়াড়ের তাসই দেখানো ও পাঠানো হয়। তবে নাছোড় কেউ লিংক ভেঙে বাকিটা বের করে ফেলতে পারেন।
share-local = এই ঠিকানা ফোন থেকে খুলবে না। “pathshala --lan” লিখে চালু করুন, আর ফোনগুলো একই ওয়াই-ফাই বা হটস্পটে যুক্ত করুন।
share-no-code = QR কোডের পক্ষে এটি বেশি লম্বা। লিংক বা ফাইল পাঠান।
share-code = লিংকের QR কোড
share-try = লিংকটি খুলে দেখুন
share-file = ফাইলে রাখুন
link-no-such-seat = এতে দেখানোর মতো { $seat } নম্বর আসন নেই। আসন বাছা যায় শুধু সাজানো খেলায় বা প্রদর্শনীতে।
link-needs-base = ঠিকানার শুরুতে http:// বা https:// থাকতে হবে।
help-link = সাজানো খেলা, ধাঁধা, পাঠ বা প্রদর্শনীর লিংক বানায়
help-seat = শুধু এই আসন থেকে যা দেখা যায়
help-base = পাঠশালার ঠিকানা
help-lan = একই নেটওয়ার্কের সব ফোন ও কম্পিউটারের জন্য খুলে দেয়
help-lessons = এই ফোল্ডারের পাঠ, ধাঁধা ও প্রদর্শনীও দেখায়
serving-lan = তাসের পাঠশালা এখন এই নেটওয়ার্কের সবার জন্য খোলা: { $address }। বন্ধ করতে Ctrl+C চাপুন।
serving-no-network = এই কম্পিউটার কোনো নেটওয়ার্কে নেই, তাই ফোন থেকে খোলা যাবে না। ওয়াই-ফাইয়ে যুক্ত হোন, বা হটস্পট চালু করুন।
serving-no-folder = “{ $folder }” নামে কোনো ফোল্ডার নেই।
control-share-demo = পুরো প্রদর্শনীটি পাঠান
help-worksheet = উত্তরমালাসহ A4 মাপের অনুশীলনপত্র বানায়
upload-forgotten = ফাইলটি এত বড় যে ব্রাউজার মনে রাখতে পারেনি। শিক্ষকের পাতা থেকে আবার খুলুন।
