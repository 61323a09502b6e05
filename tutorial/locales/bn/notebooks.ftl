full-stop = ।

## The pages of the book

notebook-index = তাসের পাঠশালা: শুরু এখানে
notebook-about = এই নোটবুকগুলোতে একেবারে গোড়া থেকে শিখবেন তাসের দুই খেলা: **টোয়েন্টি-নাইন** আর **কন্টিনেন্টাল**। চাইলে বইয়ের মতো শুধু পড়ে যেতে পারেন। JupyterLab দিয়ে খুললে ছবির টেবিলেই খেলা যায়, আর নিজের উত্তরও মিলিয়ে নেওয়া যায়। Python জানার দরকার নেই। আগে তাস চিনে নিন, তারপর যেকোনো একটি খেলার অধ্যায়গুলো পরপর পড়ুন।
notebook-other-language = একই নোটবুক ইংরেজিতে
notebook-subject = { $subject ->
        [cards] তাস চেনা
        [python] যাঁরা প্রোগ্রাম লেখেন
       *[teacher] যাঁরা শেখান
    }
notebook-progress = কতদূর এগোলেন
notebook-progress-how = কয়টি পাঠ আর অনুশীলনী শেষ হলো, তা দেখতে ধূসর ঘরে ক্লিক করে **Shift+Enter** চাপুন।
notebook-how = { "*" }JupyterLab খুলে নিজে খেলতে চাইলে নিচের ধূসর ঘরে ক্লিক করে **Shift+Enter** চাপুন। পড়তে পড়তে যত ধূসর ঘর পাবেন, সবগুলো এভাবেই চালাবেন।*
notebook-exercise = অনুশীলনী { $number }
notebook-answers = ইঙ্গিত আর সমাধান
notebook-all = সব নোটবুক
notebook-next = এরপর: { $title }
notebook-solved = { $exercises }টি অনুশীলনীর মধ্যে মিলেছে { $solved }টি।
notebook-kept-in = অগ্রগতি জমা থাকে এই ফাইলে: { $file }
notebook-outdated = এই নোটবুকের নতুন সংস্করণ এসেছে, তাতে ছবি আর অনুশীলনী আছে। পেতে হলে টার্মিনালে “pathshala notebook” লিখুন। আপনারগুলো যেমন আছে তেমনই থাকবে।
picture-your-cards = আপনার তাস

## Exercises

exercise-your-answer = আপনার উত্তর
exercise-check = মিলিয়ে দেখুন
exercise-hint = ইঙ্গিত
exercise-solution = সমাধান
exercise-right = ঠিক হয়েছে।
exercise-wrong = হলো না।
exercise-solved-before = এটি আগেই মিলিয়েছেন।
exercise-unread = “{ $text }” বুঝতে পারলাম না, তাই এটি ভুল বলে ধরছি না।
exercise-too-long = উত্তর { $most } অক্ষরের বেশি হতে পারবে না।
exercise-type = { $kind } লিখুন।
exercise-type-or-press = { $kind } লিখুন, অথবা বোতাম চাপুন।
exercise-a-card = একটি তাস (2S মানে 2♠; তেমনি H হলো ♥, D হলো ♦, C হলো ♣)
exercise-a-number = একটি সংখ্যা
exercise-units = পয়েন্ট টি টা খানা তাস
exercise-how = { $form ->
        [choice] উত্তরের বোতামটি চাপুন, অথবা লিখে দিন।
        [number] সংখ্যাটি অঙ্কে লিখুন।
        [order] ফাঁক দিয়ে দিয়ে সব তাস পরপর লিখুন (2S মানে 2♠; তেমনি H হলো ♥, D হলো ♦, C হলো ♣)।
       *[pick] তাসটি বা তাসগুলো লিখুন (2S মানে 2♠; তেমনি H হলো ♥, D হলো ♦, C হলো ♣)।
    }

## Explorers

explore-card = তাস { $place }
explore-trump = রং
explore-marker = রং এখন
explore-hidden = লুকানো
explore-shown = দেখানো হয়েছে
explore-bid = আপনার ডাক
explore-taken = পয়েন্ট উঠল
explore-pair = যুগল
explore-pair-with = { $holder ->
        [own] আপনার দলে
        [against] প্রতিপক্ষের হাতে
       *[none] কারও নেই
    }
explore-double = ডাবল
explore-call = { $call ->
        [double] ডাবল হয়েছে
        [redouble] রিডাবল হয়েছে
       *[none] হয়নি
    }
explore-rules = আসরের নিয়ম
explore-you-get = আপনার দল পেল { $pips }।
explore-bid-of = ডাক { $bid }
explore-chances = { $cards } হাতে কোন ডাক ওঠার সম্ভাবনা কত
explore-hand = আপনার হাত
explore-one-more = আরও একটি তাস
explore-no-card = নেই
explore-lacks = রাউন্ড { $round } ({ $needs }): { $short-count ->
        [0] সব তাস আছে
       *[other] আরও { $short }টি তাস চাই
    }।
explore-round = রাউন্ড
explore-discard = ফেলা তাস
explore-penalty = শাস্তির কার্ড
explore-claimed = দাবি করলে আসে এই দুটি:
explore-claim-cards = হাতে তাস ছিল { $before }টি, হলো { $after }টি।
explore-claim-points = হাতে পয়েন্ট ছিল { $before }, হলো { $after }।
explore-claim-lacks = শর্ত মেটাতে তাস কম ছিল { $before }টি, এখন কম { $after }টি।

## The laboratories

lab-percent = { $figure }%
lab-interval = { $figure } ({ $low } থেকে { $high })
lab-spread = { $low } থেকে { $high }, সবচেয়ে বেশি বার { $usual }
lab-too-few = অন্তত { $least }টি মান চাই, দেওয়া আছে { $found }টি।
lab-too-wide = মানগুলো { $low } থেকে { $high } পর্যন্ত ছড়ানো, কিন্তু ছবিতে দাগ ধরে বড়জোর { $most }টি।
picture-seats = পালা ঘোরে এই ক্রমে: { $seats }।
