use std::io;

const EMPTY: i32 = -2;

fn find(parent: &mut [usize], x: usize) -> usize {
    if parent[x] != x {
        parent[x] = find(parent, parent[x]);
    }
    parent[x]
}

/// 한 색과 무지개 블록을 유니온 파인드로 묶는다.
fn components(a: &[i32], n: usize, color: i32) -> Vec<Vec<usize>> {
    let fits = |i: usize| a[i] == color || a[i] == 0;
    let mut parent: Vec<usize> = (0..n * n).collect();
    for i in (0..n * n).filter(|&i| fits(i)) {
        for (j, inside) in [(i + 1, i % n + 1 < n), (i + n, i / n + 1 < n)] {
            if inside && fits(j) {
                let root = find(&mut parent, i);
                parent[root] = find(&mut parent, j);
            }
        }
    }
    let mut groups = vec![Vec::new(); n * n];
    for i in (0..n * n).filter(|&i| fits(i)) {
        groups[find(&mut parent, i)].push(i);
    }
    groups
}

fn gravity(a: &mut [i32], n: usize) {
    for start in (0..n * n).rev() {
        let mut i = start;
        while a[i] >= 0 && i + n < n * n && a[i + n] == EMPTY {
            a.swap(i, i + n);
            i += n;
        }
    }
}

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut a: Vec<i32> = text.split_whitespace().map(|token| token.parse().unwrap()).collect();
    let (n, m) = (a.remove(0) as usize, a.remove(0));

    let mut score = 0;
    loop {
        let best = (1..=m)
            .flat_map(|color| components(&a, n, color))
            .filter(|group| group.len() >= 2)
            .filter_map(|group| {
                let anchor = *group.iter().find(|&&i| a[i] > 0)?;
                let rainbows = group.iter().filter(|&&i| a[i] == 0).count();
                Some((group.len(), rainbows, anchor, group))
            })
            .max();
        let Some((size, _, _, group)) = best else { break };
        score += size * size;
        for i in group {
            a[i] = EMPTY;
        }
        gravity(&mut a, n);
        a = (0..n * n).map(|i| a[i % n * n + n - 1 - i / n]).collect();
        gravity(&mut a, n);
    }
    println!("{score}");
}
