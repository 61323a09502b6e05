from tutorial.web.app import main

main()
