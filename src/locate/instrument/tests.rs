//! Probes go into awkward code, leave its answer alone, and show its variables.

use shark_harness::Problem;

use super::{End, Plan, Probes, Run, Subject};
use crate::program::tests::{build, installed};

/// The program prints 42, and its log holds each of the fields.
#[track_caller]
fn assert_shows(tool: &str, name: &str, text: &str, fields: &[&str]) {
    if !installed(&[tool]) {
        return;
    }
    let program = build(name, text);
    let subject = Subject { build: &program.first, with_files: false, with_count: false, luck: 0 };
    let probes = Probes::build(subject).unwrap().expect("the copy builds");
    assert!(!probes.switches.is_empty(), "it builds only without its switches");
    let case = &Problem::School.sharp_set()[0];
    let sites: Vec<_> =
        probes.outline.ids().filter(|&site| probes.outline[site].can_report).collect();
    let plan = Plan { on: 0, limit: 100, fuel: 100_000, wide: 50, narrow: 10, sites: &sites };
    let Run { log, end, .. } = probes.run(case, &plan).unwrap().expect("it ends");
    assert_eq!(end, End::Printed(Some(42)), "{log}");
    for field in fields {
        assert!(log.split(['\t', '\n']).any(|it| it == *field), "no `{field}` in\n{log}");
    }
}

#[test]
fn c() {
    let text = r#"
#include <stdio.h>
#include <stdlib.h>
#define FOR(i, n) for (int i = 0; i < (n); i++)
typedef int Pair[2];
typedef struct { int count; Pair cell; double unseen; } Run;
struct node { struct node *next; char value; } head = {0, 7};
Run runs[2];
static int sum(int rows[][2], Run *run) {
    int total = run->count;
    FOR(i, 2) FOR(j, 2) total += rows[i][j];
    return total;
}
int main() {
    int n = 2, *wild, varying[n][2], **heap = malloc(2 * sizeof *heap);
    FOR(i, 2) { heap[i] = calloc(2, sizeof(int)); heap[i][i] = 5; }
    if (n) FOR(i, n) FOR(j, 2) varying[i][j] = 10; else n = 0;
    switch (n) { case 2: { runs[1].count = 2; } break; default: goto out; }
    free(heap[0]);
    do n--; while (n);
out:
    printf("%d", sum(varying, &runs[1]));
}"#;
    let fields = [
        "varying [ [ 10 10 ] [ 10 10 ] ]",
        "rows [ [ 10 10 ] [ 10 10 ] ]",
        "heap [ [ 5 0 ] [ 0 5 ] ]",
        "run [ { count 2 cell [ 0 0 ] } ]",
        "head { next [ ] value 7 }",
    ];
    assert_shows("gcc", "a.c", text, &fields);
}

#[test]
fn cpp() {
    let text = r#"
#include <cstdio>
#include <functional>
#include <map>
#include <queue>
#include <string>
#include <tuple>
#define int long long
#define rep(i, n) for (int i = 0; i < n; ++i)
using namespace std;
typedef struct { int y, x; } Point;
class Game {
    deque<Point> cells{{1, 2}};
    static constexpr int twice(int n) { int m = 2 * n; return m; }
public:
    Game() { cells.push_back({3, twice(2)}); }
    friend bool operator<(const Game &, const Game &) { bool no = false; return no; }
} game;
int size = 3;
vector<int> line(size_t(2));
map<pair<int, int>, int> grid;
signed main() {
    int a[2] = {40, 2}, *heap = new int[2]{8, 9};
    queue<tuple<int, int>> waiting;
    string digits = "123";
    vector<bool> seen(::size);
    function<int(int)> add = [&](int more) { int sum = a[0] + more; return sum; };
    rep(i, 2) waiting.push({i, heap[i]});
    grid[{0, 1}] = 6;
    for (auto [a, b] : grid) { line[0] = a.second + b; }
    while (int left = line[1]) left--;
    if (a[0] == 4 && a[1] == 4)
        int unused = -1;
    delete[] heap;
    printf("%lld", add(a[1]));
}"#;
    let fields = [
        "game { cells [ { y 1 x 2 } { y 3 x 4 } ] }",
        "grid < [ 0 1 ] 6 >",
        "waiting [ [ 0 8 ] [ 1 9 ] ]",
        "digits [ 1 2 3 ]",
        "heap [ 8 9 ]",
        "size 3",
        "sum 42",
    ];
    assert_shows("g++", "a.cpp", text, &fields);
}

#[test]
fn a_switch_that_is_refused_costs_no_other() {
    let text = "#include <cstdio>
struct Cell { int row; bool operator<(const Cell &other) const { return row < other.row; } };
int main() {
    Cell top{1}, bottom{2};
    int answer = 41;
    if (top < bottom) answer++;
    printf(\"%d\", answer);
}";
    assert_shows("g++", "a.cpp", text, &["answer 42"]);
}

#[test]
fn java() {
    let text = "
import java.util.*;
class Map { final int[] row; Map() { this(1); } Map(int n) { super(); row = new int[n]; } }
public class Main {
    static Deque<Map> maps = new ArrayDeque<>();
    static { maps.add(new Map()); }
    static int find(int... all) {
        while (true) { if (all.length > 0) return all[0]; else throw new Error(); }
    }
    public static void main(String[] args) {
        int late, never;
        int[][] board;
        outer: for (int i = 0; ; i++) { for (int j : new int[] {1}) if (i < j) continue outer; break; }
        board = new int[][] {{4, 2}};
        if (args.length > 0) never = 1;
        late = 40;
        List<Integer> line = new ArrayList<>(Arrays.asList(2, 1));
        line.sort((a, b) -> { int order = a - b; return order; });
        switch (late) { case 40: int local = 2; late += local; break; default: late++; }
        do { System.out.println(find(late)); } while (false);
    }
}";
    let fields = ["maps [ { row [ 0 ] } ]", "board [ [ 4 2 ] ]", "line [ 1 2 ]", "late 42"];
    assert_shows("javac", "Main.java", text, &fields);
}

#[test]
fn python() {
    let text = r#""""A docstring."""
from __future__ import annotations
from collections import deque
class Game:
    __slots__ = ("cells",)
    def __init__(self): self.cells = deque([1, None]); self.cells += [2]
    def __repr__(self): return "game"
def total(n):
	global game
	for i in range(2): n += 1  # on one line
	else:
		n += 0
		# a comment that trails
	while n < 0: n += 1;
	try: return n
	finally: game = Game()
grid = {(0, 1): 5}; numbers = iter([40])
board = [[1, 2],
         [3, 4]]
if board: answer = total(next(numbers))
print(answer)"#;
    let fields = ["game { cells [ 1 None 2 ] }", "grid < [ 0 1 ] 5 >", "board [ [ 1 2 ] [ 3 4 ] ]"];
    assert_shows("python3", "a.py", text, &fields);
}

#[test]
fn javascript() {
    let text = r#"#!/usr/bin/env node
"use strict"
class Base { constructor() { this.cells = new Int8Array([1, 2]) } }
class Game extends Base { constructor() { const none = 0; super(); this.score = none } }
function early() { let two = 2; return two }
let total = early()
const { floor } = Math, game = new Game(), counts = { 1: 4 }, grid = new Map([["0,1", 5]])
for (let i = 0; i < 2; i++) total += 20
do total = floor(total); while (false)
;[1].forEach((one) => { if (one) total += 0
  else total++ })
console.log(total)"#;
    let fields =
        ["game { cells [ 1 2 ] score 0 }", "counts < 1 4 >", "grid < [ 0 1 ] 5 >", "total 42"];
    assert_shows("node", "a.js", text, &fields);
}
