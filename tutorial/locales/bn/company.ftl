# কম্পিউটারের খেলোয়াড়েরা, player-numbered-এর সব রূপসহ।

animal-deer = হরিণ
    .of = হরিণের
    .to = হরিণকে
animal-robin = দোয়েল
    .of = দোয়েলের
    .to = দোয়েলকে
animal-tiger = বাঘ
    .of = বাঘের
    .to = বাঘকে
animal-parrot = টিয়া
    .of = টিয়ার
    .to = টিয়াকে
animal-owl = পেঁচা
    .of = পেঁচার
    .to = পেঁচাকে
animal-fox = শিয়াল
    .of = শিয়ালের
    .to = শিয়ালকে
animal-elephant = হাতি
    .of = হাতির
    .to = হাতিকে
animal-frog = ব্যাঙ
    .of = ব্যাঙের
    .to = ব্যাঙকে
seat-named-partner = সঙ্গী { $name }
# ডাকনামে একজন মানুষ। নামের শেষ অক্ষর দেখে বিভক্তি বসে।
player-named = { $name }
    .of = { $ending ->
        [vowel] { $name }র
        [diphthong] { $name }য়ের
        [consonant] { $name }ের
        [latin-vowel] { $name }-র
       *[other] { $name }-এর
    }
    .to = { $ending ->
        [latin-vowel] { $name }-কে
        [other] { $name }-কে
       *[bengali] { $name }কে
    }
team-named = { $seat-of } দল
    .of = { $seat-of } দলের
