# What is wrong with a lesson file.
