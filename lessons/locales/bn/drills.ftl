# অনুশীলনের নাম।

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
drill-can-lay = শর্তের মিল কি নামানো যায়?
drill-fits = মিলে কোন তাস বসে?
drill-rounds = সাত রাউন্ড
