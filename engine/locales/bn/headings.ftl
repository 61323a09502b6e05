# আর কোনো চাল বাকি না থাকলে যে শিরোনাম দেখা যায়।

t-heading-over = দান শেষ
t-heading-void = দান বাতিল
c-heading-over = রাউন্ড শেষ
