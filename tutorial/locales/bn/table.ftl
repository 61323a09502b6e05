# টেবিলের লেখা। বোতামে দেখা যায় .short, আর পড়ে শোনানো হয় পুরোটা।

table-controls =
    .table = তাসের টেবিল
    .hand = আপনার তাস
    .hand-keys = ডান বা বাঁ দিকের তিরচিহ্ন চেপে পাশের তাসে যান, এন্টার চেপে বেছে নিন। চালের বোতামে যেতে ওপরের দিকের তিরচিহ্ন চাপুন।
    .group-name = গোছা
    .empty = খালি
    .fits = বেছে নেওয়া তাসটি এখানে দেওয়া যায়।
    .mark-right = ঠিক
    .mark-wrong = ভুল
    .read-again = আবার পড়ে শোনান
    .seats = পালার ক্রমে কে কোথায় বসেছেন
    .moves = আপনার চাল
    .coach = ব্যাখ্যা
    .trick = এই পিঠ
    .stock = টানার গাদা
    .pile = ফেলা তাস
    .face-down = উপুড় করা তাস
    .points = পয়েন্ট
    .by-suit = স্যুট অনুযায়ী সাজান
    .by-rank = মান অনুযায়ী সাজান
    .lower = ডাক কমান
    .higher = ডাক বাড়ান
    .group = মিল বানান
    .ungroup = আলাদা করুন
    .lay = নামান
    .which = তাসটি ওখানে একাধিকভাবে বসানো যায়। তাসের ওপরের বোতাম থেকে বেছে নিন।
    .pick-first = আগে হাতের একটি তাসে চাপ দিন, তারপর মিলটিতে।
    .rule = নিয়ম
    .rules = কোন নিয়মে এমন হলো
    .menu = আরও দেখুন
    .thinking = ভাবছি…
    .full-screen = পুরো পর্দা
    .aid = যা মনে রাখার
    .close = বন্ধ করুন
    .check = মিলিয়ে দেখুন
    .erase = মুছুন
    .your-answer = আপনার উত্তর
    .all-rules = সব নিয়ম দেখুন
    .try-rule = নিয়মটি খাটিয়ে দেখুন
    .right = শাবাশ!
    .wrong = হলো না।
    .hint = ইঙ্গিত:
    .no-answer = এখনও সাড়া আসেনি। সংযোগটা দেখে নিন।

t-card-worth = { $points-count ->
        [0] এতে পয়েন্ট নেই।
       *[other] এতে { $points } পয়েন্ট।
    }
c-card-worth = রাউন্ড শেষে এটি হাতে থাকলে আপনার নামে { $points } পয়েন্ট উঠবে।

card-fits-many = এটি একাধিক মিলেও বসে। যেটিতে বসাতে চান, তাতে চাপ দিন।
seat-you = আপনি
seat-partner = সঙ্গী
seat-other = { $seat } নম্বর
seat-in-a-crowd = { $seat } নম্বর
seat-cards = { $cards-count ->
        [0] হাত খালি
       *[other] { $cards }টি তাস
    }
tag-dealer = ডিলার
tag-bid = ডাক { $bid }
tag-passed = পাস
tag-double = ডাবল
tag-redouble = রিডাবল
tag-set-call = “সেট”
tag-single = একক ডাক
tag-pair = যুগল
tag-penalty = শাস্তি
tag-total = মোট { $total }
mark-penalty = শাস্তি
mark-new = নতুন

trump-hidden = রং
trump-seventh = সপ্তম তাস
trump-shown = রং
trump-reversed = রিভার্স
trump-none = রং নেই
side-ours = আমরা
side-theirs = ওরা
side-numbered = { $first }+{ $second }
side-target = লক্ষ্য { $target }
side-sixes = { $team-of } স্কোর: { $pips }
table-round = রাউন্ড { $round }
table-contract = { $needs }
table-meld-spoken = { $meld } নম্বর মিল, নামিয়েছেন { $seat }।

button-pass = পাস
button-bid = { $bid } ডাকুন
button-match = আছি ({ $bid })
button-trump = { $suit } রং করুন
    .short = { $symbol }
button-seventh = রং সপ্তম তাসের ওপর ছাড়ুন
    .short = সপ্তম তাস
button-double = ডাবল
button-redouble = রিডাবল
button-set-call = “সেট” ডাকুন
button-no-trump = নো-ট্রাম্প করুন
    .short = নো-ট্রাম্প
button-reverse = রিভার্সে { $suit } রং করুন
    .short = { $symbol } রিভার্স
button-single = একক ডাক দিন
button-ask = রং দেখতে চাই
button-play = { $card } দিন
button-take = { $card } তুলুন
button-take-any = ফেলা তাস তুলুন
button-draw = গাদা থেকে তাস টানুন
    .short = তাস টানুন
button-claim = { $card } দাবি করুন
button-lay = { $melds } নামান
button-add = { $meld } নম্বর মিলে { $card } যোগ করুন
    .short = { $meld } নম্বর মিলে দিন
button-add-low = { $meld } নম্বর মিলের শুরুতে { $card } বসান
    .short = { $meld } নম্বর মিলের শুরুতে দিন
button-add-as = { $meld } নম্বর মিলে জোকারটি { $card } হিসেবে বসান
    .short = { $meld } নম্বর মিলে { $card } হিসেবে দিন
button-swap = { $meld } নম্বর মিলে { $card } বসিয়ে জোকার নিন
    .short = জোকার নিন (মিল { $meld })
button-discard = { $card } ফেলুন
    .short = ফেলুন

## দান বা খেলার ফল

ending-bid = { $outcome ->
        [made] { $team-of } ডাক উঠেছে: { $pips }।
       *[failed] { $team-of } ডাক ওঠেনি: { $pips }।
    }
ending-single = { $outcome ->
        [made] { $team-of } একক ডাক উঠেছে: { $pips }।
       *[failed] { $team-of } একক ডাক ওঠেনি: { $pips }।
    }
ending-void = দান বাতিল। কারও স্কোর বদলায়নি।
ending-set = সেট জিতল { $team }!
ending-closed = { $seat } রাউন্ড বন্ধ করেছেন।
ending-no-closer = কেউ রাউন্ড বন্ধ করতে পারেননি।
ending-game = { $winners-count ->
        [1] খেলায় জিতলেন { $winners }!
       *[other] যৌথভাবে জিতলেন { $winners }!
    }
ending-lowest = সবচেয়ে কম পয়েন্ট { $total }।
ending-own-total = { $seat-of } পয়েন্ট { $total }।
sheet-cut-short = শেষ দানে হয়েছিল { $worth }। কিন্তু স্কোরিং তাসে ফোঁটা মাত্র ছয়টি, তাই খাতায় উঠল { $counted }।
sheet-pips-cancel = একটি কালোয় একটি লাল কাটা যায়।

## শেখানোর কথা

step-of = ধাপ { $step } / { $steps }
coach-right = ঠিক হয়েছে।
coach-wrong = চালটি নিয়মমতোই হয়েছে, তবে যা করতে বলা হয়েছিল তা হয়নি।
coach-slip = ভুল চালটি ছিল “{ $move }”। তার পরে কী হয়, খেলে দেখানো হলো।
coach-detour = এভাবেও হয়। তবে পাঠের পরের ধাপ শুরু হয় “{ $move }” চালের পর থেকে, তাই ওই চাল দিয়েই এগোব।
coach-end = “{ $title }” পাঠটি শেষ করলেন।
coach-answer = উত্তর: { $answer }।
coach-you-said = আপনি বলেছেন: { $answer }
coach-how = { $form ->
        [number] সংখ্যাটি লিখে “মিলিয়ে দেখুন” চাপুন।
        [pick] তাস বেছে নিয়ে “মিলিয়ে দেখুন” চাপুন।
        [order] একে একে সব তাসে চাপ দিয়ে “মিলিয়ে দেখুন” চাপুন। ভুল হলে সেই তাসে আবার চাপ দিন।
       *[choice] একটি উত্তর বেছে নিন।
    }
free-play = নিজের মতো খেলা
coach-the-move = “{ $move }”
control-show-me = দেখিয়ে দিন
control-start-over = শুরু থেকে দেখিয়ে দিন
hint-cards = { $cards } খেয়াল করুন।
hint-move = { $move }।
control-next = এগিয়ে চলুন
control-back = পেছনে যান
control-hint = ইঙ্গিত নিন
control-more-hint = আরও ইঙ্গিত
control-retry = আবার চেষ্টা করুন
control-play-on = এভাবেই খেলে দেখুন
control-new-deal = নতুন তাসে খেলুন
control-return = পাঠে ফিরুন
control-restart = আবার শুরু করুন
coach-played-out = শেষ পর্যন্ত নিজেই খেললেন।
settings =
    .title = সেটিংস
    .sound = শব্দ আর কাঁপুনি
    .voice = পড়ে শোনানো
    .voice-sample = কাজ আর ব্যাখ্যাগুলো আমি পড়ে শোনাব।
    .no-voice = ইন্টারনেট ছাড়া বাংলা বলার কণ্ঠ এই যন্ত্রে নেই। অ্যান্ড্রয়েড ফোনের সেটিংসে “টেক্সট-টু-স্পিচ” খুঁজে বাংলা ভয়েস ডেটা ইনস্টল করুন। আইফোন বা কম্পিউটারে দেখুন অ্যাক্সেসিবিলিটি বা স্পিচ অংশে। তারপর পাতাটি আবার খুলুন।
    .pack = চার রঙে ছাপা তাস
    .close = বন্ধ করুন
coach-sets-only = এগুলো মেলেনি। ট্রায়ো হয় একই সংখ্যা বা অক্ষরের তিনটি তাসে, চিহ্ন যা-ই হোক।
coach-held-back = আগের পালার পরে আপনি শাস্তির কার্ড নিয়েছেন।
