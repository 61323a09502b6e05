## তাস সাজানো

edit-heading = নিজে তাস সাজান
edit-how = আগে জায়গা বাছুন, তারপর হলুদ ঘরের তাসে চাপ দিন। বসানো তাসে চাপ দিলে সেটি উঠে যায়। ফিকে তাসগুলো আপনাআপনি বাঁটা; কোনোটি রাখতে চাইলে তাতে চাপ দিন।
edit-from-hand = শেষবারের সাজানো তাস থেকে শুরু
edit-afresh = নতুন করে শুরু
edit-back = আগেরটি ফিরিয়ে আনুন
edit-again = বাকি তাস আবার বাঁটুন
edit-sound = সাজানো ঠিক আছে।
edit-to-desk = প্রজেক্টরে দেখান
edit-to-write = কাজ বা ধাঁধা বানান
edit-to-share = অন্যকে পাঠান
edit-to-paper = ছাপুন
edit-score = এ পর্যন্ত স্কোর
edit-no = না
edit-yes = হ্যাঁ
edit-seat = { $seat }
edit-team = { $team }
edit-dealt = { $card }, আপনাআপনি বাঁটা

edit-start = কোথা থেকে শুরু?
edit-start-deal = তাস বাঁটা থেকে
edit-start-ending = দানের শেষ দিক থেকে
edit-dealer = ডিলার কত নম্বর?
edit-first-four = প্রতি হাতের প্রথম চারটি তাস আসে ডাকের আগে। সাত নম্বরটিই সপ্তম তাস।
edit-size = এই পিঠের আগে হাতে কয়টি করে তাস?
edit-bidder = কে ডাক নিয়েছেন?
edit-leader = এই পিঠে প্রথম চাল কত নম্বরের?
edit-shown = রং দেখানো হয়েছে?
edit-just-asked = এইমাত্র চাওয়া হলো
edit-points = ডাক নেওয়া দলের এ পর্যন্ত পয়েন্ট
edit-any = যেকোনো
edit-trick = চলতি পিঠ, প্রথম চাল { $seat-of }
edit-taken = এ পর্যন্ত { $first } তুলেছে { $ours } পয়েন্ট, আর { $second } তুলেছে { $theirs }।
edit-pair = যুগল { $seat-of }, তাই লক্ষ্য { $target }।

edit-players = কতজন খেলছেন?
edit-round-of = { $round }: { $needs }
edit-turn = কার পালা?
edit-has-card = এই পালার তাস নেওয়া হয়ে গেছে? (ধাঁধায় এটি লাগে।)
edit-fill = হাতে তাস কম থাকলে বাকিটা বেঁটে দেব?
edit-meld = { $seat-of } { $kind }
edit-new-meld = + { $kind }
edit-pile = ফেলা তাসের গাদা (শেষেরটি ওপরে)
edit-stock = টানার গাদা (প্রথমটি ওপরে)
