from tutorial.web.app import main
from tutorial.web.open_files import allow_many_open_files

allow_many_open_files()
main()
