# Lists the lines of a file that are over 80 columns. A UTF-8 character is one
# column, and a tab goes on to the next multiple of four.
function measure(line,    parts, count, i, width) {
    number++
    gsub(/[\200-\277]/, "", line)
    count = split(line, parts, "\t")
    for (i = 1; i <= count; i++) {
        width += length(parts[i])
        if (i < count)
            width += 4 - width % 4
    }
    if (width > 80 && ++long <= 50)
        printf "%s:%d: %d columns\n", file, number, width
}

NR == 1 { sub(/^\357\273\277/, "") } # a byte-order mark

{
    sub(/\r$/, "")
    pieces = split($0, piece, "\r") # old Macs end a line with this alone
    measure(piece[1])
    for (p = 2; p <= pieces; p++)
        measure(piece[p])
}

END {
    if (long > 50)
        printf "%s: and %d more\n", file, long - 50
}
