# মনমতো তাস বাঁটা: কী কী চাওয়া যায়, আর কোনটা কেন হয় না।

wish-ask-who = কে?
wish-ask-suit = কোন স্যুট?
wish-ask-rank = কোন তাস?
wish-ask-count = কয়টি?
wish-suit-title = কোন স্যুটের কয়টি তাস
wish-suit = { $seat-of } হাতে { $cards-count ->
        [0] একটিও { $suit } নেই
       *[other] ঠিক { $cards }টি { $suit } আছে
    }।
wish-rank-title = কয়টি গোলাম, টেক্কা…
wish-rank = { $seat-of } হাতে { $cards-count ->
        [0] একটিও { $rank } নেই
       *[other] ঠিক { $cards }টি { $rank } আছে
    }।

wish-impossible = { $wishes-count ->
        [1] এটি অসম্ভব:
       *[other] এগুলো একসঙ্গে অসম্ভব:
    }
wish-gave-up = এমন তাস খুঁজে পাওয়া গেল না, তবে থাকতেও পারে। আবার চেষ্টা করুন, বা যা যা চেয়েছেন তার একটি বাদ দিন।
wish-contradiction = একটি হলে অন্যটি হয় না।
wish-supply = তাতে এমন তাস হয় { $asked }টি, অথচ প্যাকেটে আছে { $supply }টি।
wish-hand-size = তাতে এক হাতে { $asked }টি তাস হয়, অথচ হাতে থাকে { $size }টি।

## টোয়েন্টি-নাইন

wish-t-bidder = যিনি ডাক নিয়েছেন
    .of = যিনি ডাক নিয়েছেন তাঁর
wish-t-partner = যিনি ডাক নিয়েছেন তাঁর সঙ্গী
    .of = যিনি ডাক নিয়েছেন তাঁর সঙ্গীর
wish-t-next = যিনি ডাক নিয়েছেন তাঁর পরের জন
    .of = যিনি ডাক নিয়েছেন তাঁর পরের জনের
wish-t-previous = যিনি ডাক নিয়েছেন তাঁর আগের জন
    .of = যিনি ডাক নিয়েছেন তাঁর আগের জনের
wish-t-nobody = কেউ না
wish-t-trumps = রঙের তাস
wish-t-pair-title = যুগল কার হাতে
wish-t-pair = { $seat-of } হাতে যুগল আছে।
wish-t-no-pair = কারও হাতে যুগল নেই।
wish-t-points-title = হাতে কত পয়েন্ট
wish-t-ask-points = কত পয়েন্ট?
wish-t-points = { $seat-of } হাতে { $points-count ->
        [0] কোনো পয়েন্ট নেই
       *[other] ঠিক { $points } পয়েন্ট আছে
    }।
wish-t-single-title = একক ডাক
wish-t-ask-fate = ডাকের কী হবে?
wish-t-made = ডাক উঠবে
wish-t-caught = ধরা পড়বে
wish-t-barred = ডাকাই যাবে না
wish-t-single = { $fate ->
       *[made] { $seat-of } তাসে একক ডাক দেওয়া যায়, আর সেগুলোকে ধরার মতো বড় তাস অন্য দলের হাতে নেই।
        [caught] { $seat-of } তাসে একক ডাক দেওয়া যায়, কিন্তু তা ধরা পড়বে।
        [barred] { $seat-of } হাতে ধরা তাস নেই, তাই একক ডাক দেওয়া যাবে না।
    }
wish-t-seventh-title = সপ্তম তাস
wish-t-seventh = সপ্তম তাসে রং ঠিক হয়েছে।
wish-t-wins-title = কে ডাক নেবেন
wish-t-wins = { $seat } ডাক নিয়েছেন।
wish-t-trump-title = রং কী হবে
wish-t-trump = রং হয়েছে { $suit }।
wish-t-points-in-pack = তাতে { $asked } পয়েন্ট হয়, অথচ প্যাকেটে আছে { $supply } পয়েন্ট।
wish-t-no-way = ৩২টি তাস যেভাবেই বাঁটুন, একটির জন্য যে তাস লাগে তাতে অন্যটি আর হয় না।
wish-t-auction = { $seat } { $bid } ডেকেছেন, লুকানো রং { $suit }।
wish-t-face-down = উপুড় করা সপ্তম তাস: { $cards }
wish-t-thrown-in = কেউ একক ডাক না দিলে: { $reason }

## কন্টিনেন্টাল

wish-c-pile = ফেলা তাস: { $cards }
wish-c-ask-round = কোন রাউন্ড?
wish-c-ask-players = কয়জন খেলবেন?
wish-c-ask-other = আর কে?
wish-c-ask-missing = কয়টি তাস বাকি?
wish-c-short-title = শর্ত পূরণে কয়টি বাকি
wish-c-short = { $missing-count ->
        [0] { $seat-of } হাতে { $needs } তৈরি আছে।
       *[other] { $needs } করতে { $seat-of } আর { $missing }টি তাস চাই।
    }
wish-c-same-title = একই ফেলা তাস দুজনের চাই
wish-c-same = { $seat } ও { $other } একই ফেলা তাস চান।
wish-c-lay-title = মিল নামানো যায়
wish-c-lay = { $seat } তাস টেনেছেন, এখন মিল নামাতে পারেন।
wish-c-close-title = রাউন্ড বন্ধ করা যায়
wish-c-close = { $seat } তাস টেনেছেন, এখন মিল নামিয়ে রাউন্ড বন্ধ করতে পারেন।
wish-c-swap-title = জোকার নেওয়া যায়
wish-c-swap = { $seat } তাস টেনেছেন, এখন মিল নামিয়ে টেবিল থেকে একটি জোকার নিতে পারেন।
wish-c-ace-title = টেক্কা পেরিয়ে স্ট্রেইট
wish-c-ace = { $seat-of } হাতে সাহেব, টেক্কা আর দুই নিয়ে একটি স্ট্রেইট আছে।
wish-c-jokers-title = হাতে কয়টি জোকার
wish-c-jokers = { $seat-of } হাতে { $cards-count ->
        [0] একটিও জোকার নেই
       *[other] ঠিক { $cards }টি জোকার আছে
    }।
wish-c-two-players = আলাদা দুজনকে বেছে নিন।
wish-c-one-turn = এক সময়ে একজনেরই পালা থাকে।
wish-c-two-moments = তাস টানা হয়ে গেলে ফেলা তাসটি আর নেওয়া যায় না।
wish-c-never-swapped = এই আসরের নিয়মে মিল থেকে জোকার নেওয়া যায় না।
wish-c-no-runs = এই আসরের নিয়মে শুধু স্ট্রেইট থেকে জোকার নেওয়া যায়, আর এই রাউন্ডে স্ট্রেইট নামানো যায় না।
wish-c-wants-nothing = শর্তের মিল হাতে তৈরি থাকলে তার জন্য আর তাস লাগে না।
wish-c-hand-size = তাতে এক হাতে { $asked }টি তাস হয়, অথচ এই রাউন্ডে বাঁটা হয় { $size }টি।
wish-c-too-near = { $most-count ->
        [0] এমন হাতে এই রাউন্ডের শর্ত সব সময়ই পূরণ হয়ে যায়।
       *[other] এমন হাতে এই রাউন্ডের শর্ত পূরণে বড়জোর { $most }টি তাস বাকি থাকে।
    }
