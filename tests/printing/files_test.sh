#!/usr/bin/env bash
# Reads the command line's PDFs with Poppler, and its models with ADMesh.
# Usage: files_test.sh [EMULATOR] SMARTMAZE-CLI
# shellcheck source=scripts/lib/common.sh
source "$(dirname "$0")/../../scripts/lib/common.sh"
source tests/installer/checks.sh
program=("$@")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work" || exit
export LC_ALL=C.UTF-8

cli() { "${program[@]}" "$@"; }
text_of() { pdftotext "$1" - | tr -d ' '; }
unembedded_fonts() { pdffonts "$1" | tail -n +3 | grep -v 'yes  *yes  *yes' || true; }

title='Year 3 <b> & (100%) \ {0}'
cli --lang en book --count 8 --size 6x6..12x12 --shape square,hexagon,circle --per-page 2 --cover \
    --paper letter --title "$title" --seed 1 -o book.pdf
info=$(pdfinfo book.pdf 2>&1)
check "Poppler finds nothing wrong" same "$(pdftoppm -r 20 book.pdf small 2>&1)" ''
check "it has a cover, four pages and the key" holds "$info" 'Pages:           7'
check "on letter paper" holds "$info" '612 x 792'
check "its title is as it was given" holds "$info" "$title"
check "and is real text" holds "$(text_of book.pdf)" "${title// /}"
check "it has a language" grep -qa '/Lang (en)' book.pdf
check "and bookmarks" holds "$(pdftohtml -xml -stdout book.pdf)" '<item page="5">Maze 8</item>'
check "its fonts are embedded" same "$(unembedded_fonts book.pdf)" ''
check "and it has no bitmaps" same "$(pdfimages -list book.pdf | tail -n +3)" ''

cli --lang en book --count 5 --seed 1 -o rising.pdf
check "the difficulty rises with the size" same "$(text_of rising.pdf | grep -o 'Difficulty.' | tr -dc 0-9)" 12345
check "a key without a seed is said to be for new mazes" holds \
    "$(cli --lang en book --count 2 --answers only -o key.pdf 2>&1)" 'answers to new mazes'

cli --lang zh_CN book --count 2 --title 三年级迷宫 --seed 1 -o chinese.pdf
check "Chinese is real text" holds "$(text_of chinese.pdf)" 三年级迷宫：答案
check "in embedded fonts" same "$(unembedded_fonts chinese.pdf)" ''
check "and has its language" grep -qa '/Lang (zh-CN)' chinese.pdf

cli generate --size 14x17 --seed 5 -o maze.smaze
cli convert maze.smaze maze.txt
cli --lang en book maze.smaze maze.txt -o bound.pdf
cli convert maze.smaze single.pdf
for file in bound single; do
    pdftoppm -r 120 -png -singlefile "$file.pdf" "$file"
    cli convert "$file.png" "$file.txt"
    check "the $file page opens again as the same maze" cmp maze.txt "$file.txt"
done

for size in 6 8 12; do
    cli --lang en book --count 1 --size "$size" --answers none --seed 1 -o sheet.pdf
    pdftoppm -r 100 -png -singlefile sheet.pdf sheet
    check "the name line is no wall at size $size" holds "$(cli --lang en info sheet.png)" "$size by $size"
done
check "swell paper is refused for a picture" same "$(cli generate --tactile -o felt.png &>/dev/null || echo $?)" 2
check "swell paper's usual sizes fit a finger" same "$(cli book --tactile --seed 1 -o felt.pdf 2>&1)" ''

for shape in square hexagon triangle circle organic; do
    cli generate --shape "$shape" --size 7 --seed 1 --wall-height 5 --base 3 -o model.stl
    report=$(admesh model.stl | tr -s ' ')
    for line in 'Binary STL' 'Max Z = 8.0' 'Total disconnected facets : 0 0' 'Number of parts : 1 ' \
        'Degenerate facets : 0' 'Facets reversed : 0' 'Backwards edges : 0'; do
        check "$shape: $line" holds "$report" "$line"
    done
done
