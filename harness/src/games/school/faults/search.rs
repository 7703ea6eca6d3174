//! Faults in finding the groups.

use shark_reference::Board;
use shark_reference::school::{EMPTY, Group, remove, search};

use super::super::parameters::{Least, Rainbow, Reopened, Scan, Search};
use super::super::play::{Play, Swap as Step};
use crate::game::Fault;
use crate::game::Form::{Swap, Swaps};
use crate::lang::text;

pub const FAULTS: &[Fault<Play>] = &[
    Fault {
        name: "rainbow-stays-visited",
        mistake: text(
            "A rainbow that one colour's search has used is closed to the other colours.",
            "한 색의 탐색에서 방문한 무지개 블록을 다른 색에서는 쓰지 못합니다.",
        ),
        cure: text(
            "Unmark the rainbows after each search.",
            "탐색이 끝날 때마다 무지개 블록의 방문 표시를 지우세요.",
        ),
        // Many programs find the winner's blocks again from its anchor, and then get them all.
        forms: &[
            Swap(Step::Search(USED_ONCE)),
            Swap(Step::Search(Search { scan: Scan::Colours, ..USED_ONCE })),
            Swaps(&[Step::Search(USED_ONCE), Step::Gather(searched_again)]),
            Swaps(&[
                Step::Search(USED_ONCE),
                Step::Remove(|board, group| {
                    let whole = searched_again(board, group);
                    remove(board, &whole);
                }),
            ]),
        ],
    },
    Fault {
        name: "rainbow-only-group",
        mistake: text("Rainbows alone form a group.", "무지개 블록만으로도 그룹을 만듭니다."),
        cure: text(
            "Start a search only from a coloured block.",
            "탐색은 일반 블록에서만 시작하세요.",
        ),
        forms: &[Swap(Step::Search(Search { rainbows_alone: true, ..Search::RIGHT }))],
    },
    Fault {
        name: "rainbow-never-joins",
        mistake: text(
            "Rainbows are left out of every group.",
            "무지개 블록을 그룹에 넣지 않습니다.",
        ),
        cure: text(
            "Let the search enter a block of the starting colour or a rainbow.",
            "시작 블록과 같은 색이거나 무지개 블록이면 탐색을 이어 가세요.",
        ),
        forms: &[Swap(Step::Search(Search { rainbow: Rainbow::Shunned, ..Search::RIGHT }))],
    },
    Fault {
        name: "rainbow-ends-search",
        mistake: text(
            "The search does not go on from a rainbow to the blocks of its colour.",
            "무지개 블록을 거쳐 같은 색 블록으로 탐색을 이어 가지 못합니다.",
        ),
        cure: text(
            "Compare neighbours with the starting colour, not with the current block.",
            "이웃 블록은 현재 블록이 아니라 시작 블록의 색과 비교하세요.",
        ),
        forms: &[
            Swap(Step::Search(Search { rainbow: Rainbow::ToRainbows, ..Search::RIGHT })),
            Swap(Step::Search(Search { rainbow: Rainbow::Nowhere, ..Search::RIGHT })),
        ],
    },
    Fault {
        name: "empty-cell-joins",
        mistake: text("An empty cell counts as a rainbow.", "빈칸을 무지개 블록으로 취급합니다."),
        cure: text(
            "Mark removed blocks with a value of their own, such as -2.",
            "제거한 칸은 -2처럼 따로 정한 값으로 표시하세요.",
        ),
        forms: &[Swap(Step::Search(Search { also_rainbow: Some(EMPTY), ..Search::RIGHT }))],
    },
    Fault {
        name: "diagonal-neighbours",
        mistake: text(
            "Blocks that touch at a corner are joined.",
            "대각선으로 닿은 블록도 인접한 것으로 봅니다.",
        ),
        cure: text("Search in four directions only.", "상하좌우 네 방향만 탐색하세요."),
        forms: &[Swap(Step::Search(Search { steps: Search::WITH_CORNERS, ..Search::RIGHT }))],
    },
    Fault {
        name: "search-misses-edge",
        mistake: text(
            "The search never enters row 0 or column 0.",
            "탐색이 0번 행과 0번 열에 들어가지 않습니다.",
        ),
        cure: text("Let the bounds check accept index 0.", "범위 검사에서 인덱스 0을 허용하세요."),
        forms: &[Swap(Step::Search(Search { unentered: [1, 1, 0, 0], ..Search::RIGHT }))],
    },
    Fault {
        name: "search-misses-far-edge",
        mistake: text(
            "The search never enters the last row or column.",
            "탐색이 마지막 행과 마지막 열에 들어가지 않습니다.",
        ),
        cure: text(
            "Let the bounds check accept the last index.",
            "범위 검사에서 마지막 인덱스를 허용하세요.",
        ),
        forms: &[Swap(Step::Search(Search { unentered: [0, 0, 1, 1], ..Search::RIGHT }))],
    },
    Fault {
        name: "last-colour-ignored",
        mistake: text(
            "Blocks of colour M never form a group.",
            "M번 색 블록은 그룹을 만들지 못합니다.",
        ),
        cure: text(
            "Loop over the colours 1 to M, with M included.",
            "색은 1부터 M까지, M도 포함해서 확인하세요.",
        ),
        forms: &[Swap(Step::Search(Search { ignored_colours: [false, true], ..Search::RIGHT }))],
    },
    Fault {
        name: "needs-two-normals",
        mistake: text(
            "A group needs two coloured blocks.",
            "일반 블록이 두 개 이상이어야 그룹으로 인정합니다.",
        ),
        cure: text(
            "Count rainbows towards the two blocks: one coloured block is enough.",
            "무지개 블록까지 합쳐 2개 이상이면 됩니다. 일반 블록은 하나로 충분합니다.",
        ),
        forms: &[Swap(Step::Qualifies(Least { coloured: 2, ..Least::RIGHT }))],
    },
    Fault {
        name: "single-block-scores",
        mistake: text("One block counts as a group.", "블록 하나도 그룹으로 인정합니다."),
        cure: text(
            "Ignore groups of fewer than two blocks.",
            "블록이 2개 미만인 그룹은 제외하세요.",
        ),
        forms: &[Swap(Step::Qualifies(Least { blocks: 1, ..Least::RIGHT }))],
    },
    Fault {
        name: "needs-three-blocks",
        mistake: text(
            "Two blocks do not count as a group.",
            "블록이 정확히 2개이면 그룹으로 인정하지 않습니다.",
        ),
        cure: text(
            "Count the starting block too, and compare with >= 2.",
            "시작 블록도 개수에 넣고 >= 2로 비교하세요.",
        ),
        forms: &[Swap(Step::Qualifies(Least { blocks: 3, ..Least::RIGHT }))],
    },
];

const USED_ONCE: Search = Search { reopened: Reopened::None, ..Search::RIGHT };

fn searched_again(board: &Board, group: &Group) -> Group {
    search(board, group.coloured[0], &mut vec![vec![false; board.len()]; board.len()])
}
