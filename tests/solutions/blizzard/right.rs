use std::io::{self, Read};

/// 상어를 원점으로 본 칸 (r, c)의 번호
fn number(r: i32, c: i32) -> usize {
    let k = r.abs().max(c.abs());
    let corner = 4 * k * (k + 1);
    let back = if r == -k {
        c + k
    } else if c == k {
        3 * k + r
    } else if r == k {
        5 * k - c
    } else {
        7 * k - r
    };
    (corner - back) as usize
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut tokens = text.split_ascii_whitespace().map(|token| token.parse::<i32>().unwrap());
    let mut next = || tokens.next().unwrap();

    let (n, m) = (next(), next());
    let cells = (n * n) as usize;
    let mut line = vec![0; cells];
    for r in -n / 2..=n / 2 {
        for c in -n / 2..=n / 2 {
            line[number(r, c)] = next();
        }
    }
    line.remove(0);

    let mut score = 0;
    for _ in 0..m {
        let (dr, dc) = [(-1, 0), (1, 0), (0, -1), (0, 1)][next() as usize - 1];
        for k in 1..=next() {
            if let Some(marble) = line.get_mut(number(dr * k, dc * k) - 1) {
                *marble = 0;
            }
        }
        line.retain(|&marble| marble != 0);
        loop {
            let (gone, kept): (Vec<&[i32]>, Vec<&[i32]>) =
                line.chunk_by(|a, b| a == b).partition(|run| run.len() >= 4);
            if gone.is_empty() {
                break;
            }
            score += gone.concat().iter().sum::<i32>();
            line = kept.concat();
        }
        line = line.chunk_by(|a, b| a == b).flat_map(|run| [run.len() as i32, run[0]]).collect();
        line.truncate(cells - 1);
    }
    println!("{score}");
}
