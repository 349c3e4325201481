#!/bin/sh
# Writes the benchmark's input files to the working directory, in which InputFiles.java has created
# the symbolic links target, bench and fixtures.
set -eu

# Usage: add_mistake ITERATION < KEY
# Copies an answer key in CSV, and negates log(R) in one row.
add_mistake() {
  awk -F, -v OFS=, -v iteration="$1" '$1 == iteration { $5 = -$5 } { print }'
}

# Without a C compiler, only the rows that run chain.c fail.
cc -O2 bench/chain.c -o chain -lm || true

# Edge lengths.
seq 0.001 0.001 1 > 1e3.txt
awk 'BEGIN { for (i = 0; i < 1e6; i++) printf "%.7f\n", 0.001 + rand() }' > 7-places.txt
awk 'BEGIN { for (i = 0; i < 1e6; i++) printf "%.17g\n", 0.001 + rand() }' > 17-digits.txt

# Correct submissions.
target/hw5 walk --seed 1 --format csv > 15.csv
target/hw5 walk --seed 1 --steps 1e5 --format csv > 1e5.csv
mkdir xlsx ods
for index in $(seq 200); do
  cp fixtures/formulas.xlsx "xlsx/$index.xlsx"
  cp fixtures/formulas.ods "ods/$index.ods"
done

# A class of 200 with one handout: 100 correct workbooks, 50 CSV files with a mistake, and 50
# unfinished ones.
target/hw5 walk --deviates fixtures/formulas.xlsx --format csv > key.csv
target/hw5 walk --deviates key.csv --reveal 1-2 --format csv > handout.csv
target/hw5 walk --deviates key.csv --reveal 1-9 --format csv > unfinished.csv
mkdir class
for index in $(seq 50); do
  cp "xlsx/$index.xlsx" "ods/$index.ods" class
  add_mistake $((3 + index % 13)) < key.csv > "class/$index-wrong.csv"
  cp unfinished.csv "class/$index-unfinished.csv"
done

# A class of 30 with a handout each. Every submission has a mistake.
mkdir handouts returns
for seed in $(seq 501 530); do
  target/hw5 walk --instructive --seed "$seed" --reveal 1-2 --format csv > "handouts/$seed.csv"
  target/hw5 walk --instructive --seed "$seed" --format csv |
    add_mistake $((3 + seed % 13)) > "returns/$seed.csv"
done

# Classes with a workbook each. The same seed gives each submission its handout's deviates, with
# all rows but the last filled.
for count in 30 300 3000; do
  seq -f 'Given%g Family' $count > roster-$count.txt
  target/hw5 assign roster-$count.txt handouts-$count --seed 1 --reveal 1-2,8
  target/hw5 assign roster-$count.txt returns-$count --seed 1 --reveal 1-14
done

# Unusual files: rows that resemble a header, repeated headers, and many helper columns.
seq 190000 | sed 's/.*/step &,note on v &,first deviate &,proposal &,remark &,comment &/' > header-like.csv
awk 'NR == 1 { for (i = 0; i < 190000; i++) print }' 15.csv > headers.csv
for column_count in 49 51; do
  awk -v column_count=$column_count '
    BEGIN { for (i = 8; i <= column_count; i++) { headers = headers ",helper " i; cells = cells "," i } }
    { print $0 (NR == 1 ? headers : cells) }' 1e5.csv > $column_count-columns.csv
done

# A JDK whose java has another modification time than the one that created the launcher's caches.
mkdir -p replaced-jdk/bin
cp "$JAVA_HOME/bin/java" replaced-jdk/bin
ln -s "$JAVA_HOME/lib" replaced-jdk/lib
