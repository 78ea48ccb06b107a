# Writes the man page from the judge's own help: cmake -DJUDGE=… -DVERSION=… -DOUTPUT=… -P
execute_process(COMMAND ${JUDGE} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n  [a-z]+ +[A-Z]" rows "${overview}")
set(commands "")
foreach(row IN LISTS rows)
  string(REGEX MATCH "[a-z]+" name "${row}")
  execute_process(COMMAND ${JUDGE} ${name} --help OUTPUT_VARIABLE help ERROR_VARIABLE help)
  string(REPLACE "\\" "\\e" help "${help}")
  string(REPLACE "-" "\\-" help "${help}")
  # "  FLAG   text" becomes a tagged paragraph, which man wraps to the screen.
  string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)(  +|\n    +)([^ \n][^\n]*)" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&\\4"
    help "${help}")
  # The usage line and each heading start a paragraph.
  string(REGEX REPLACE "\n(Usage:|\n)" "\n.PP\n\\1" help "${help}")
  string(REPLACE "\n\n" "\n" help "${help}")
  string(STRIP "${help}" help)
  string(APPEND commands ".SS ${name}\n${help}\n")
endforeach()
string(STRIP "${commands}" commands)
configure_file(${CMAKE_CURRENT_LIST_DIR}/judge.1.in ${OUTPUT} @ONLY)
