# Turns a marked folder, named by FOLDER in the environment, into its files
# report.txt, report.json and row.csv.

# Keeps well-formed UTF-8, and makes any other byte or control code a "?".
function clean(text,    kept, more) {
    more = "[\200-\277]"
    while (text != "") {
        if (match(text, "^([\t -~]|[\303-\337]" more "|\302[\240-\277]|(\340[\240-\277]|[\341-\354\356\357]" more "|\355[\200-\237])" more "|(\360[\220-\277]|[\361-\363]" more ")" more more ")+")) {
            kept = kept substr(text, 1, RLENGTH)
            text = substr(text, RLENGTH + 1)
        } else {
            kept = kept "?"
            text = substr(text, 2)
        }
    }
    return kept
}

function json(text) {
    gsub(/["\\]/, "\\\\&", text)
    gsub(/\n/, "\\n", text)
    gsub(/\t/, "\\t", text)
    return "\"" text "\""
}

# A spreadsheet would run a cell that starts like a formula.
function csv(text) {
    if (text ~ /^[ \t]*[-=+@]/)
        text = "'" text
    if (text !~ /[",; \t]/)
        return text
    gsub(/"/, "\"\"", text)
    return "\"" text "\""
}

function section(title, file,    line, text) {
    while ((getline line < (folder "/" file)) > 0)
        text = text "  " clean(line) "\n"
    return text == "" ? "" : "\n" title ":\n" text
}

BEGIN {
    folder = ENVIRON["FOLDER"]
    getline name < (folder "/name")
    name = clean(name)
    while ((getline line < (folder "/marks")) > 0) {
        split(clean(line), field, "\t")
        reason = field[2] ? "" : field[1] ": " field[3]
        total += field[2]
        row = row "," field[2]
        marks = marks field[2] "  " (field[2] ? field[1] : reason) "\n"
        tests = tests (count++ ? ",\n" : "") "  {\"name\": " json(field[1]) \
            ", \"score\": " field[2] ", \"max_score\": 1, \"output\": " \
            json(reason) "}"
    }
    heading = name ": " total " of " count "\n"
    remarks = section("Notes", "notes") \
        section("From the compiler", "compiler") \
        section("Lines over 80 columns", "long")

    printf "%s\n%s%s", heading, marks, remarks > (folder "/report.txt")
    printf "{\"output\": %s, \"tests\": [\n%s\n]}\n", json(heading remarks),
        tests > (folder "/report.json")
    print csv(name) row "," total > (folder "/row.csv")
}
