//! No command overwrites what somebody else wrote, or what another config left.

use std::fs;

use crate::lab::{Lab, SUMMARIES};

const CONFIG: &str = "{game: triangle, n: 6, b: [1, 2, 3], method: explicit, trials: 5}";

#[test]
fn a_replay_replaces_only_a_replay_unless_forced() {
    let lab = Lab::new(CONFIG);
    lab.ok("run lab.yaml --out out");
    let cell = lab.table("out", "win_rates")[0].text("cell").to_owned();
    let replay = |target: &str| format!("replay out --cell {cell} --trial 0 --html {target}");
    for victim in ["lab.yaml", "out/report.html"] {
        let before = fs::read(lab.path(victim)).unwrap();
        assert!(lab.fails(&replay(victim), 2).contains("--force"));
        assert_eq!(fs::read(lab.path(victim)).unwrap(), before);
    }
    for target in ["game.html", "game.html", "lab.yaml --force"] {
        lab.ok(&replay(target));
    }
    assert_eq!(fs::read(lab.path("lab.yaml")).unwrap(), fs::read(lab.path("game.html")).unwrap());
}

#[test]
fn another_config_with_the_same_default_directory_keeps_the_first_ones_results() {
    let lab = Lab::new("");
    for (folder, config) in [("a", CONFIG), ("b", &CONFIG.replace("triangle", "connectivity"))] {
        fs::create_dir(lab.path(folder)).unwrap();
        fs::write(lab.path(&format!("{folder}/config.yaml")), config).unwrap();
    }
    let read = |name: &str| fs::read(lab.path("data/config").join(name)).unwrap();
    lab.ok("run a/config.yaml");
    let names = ["figures/win-rate-by-b.svg", "report.html", "win_rates.parquet"];
    let first = names.map(read);
    assert!(lab.ok("run b/config.yaml").contains("are kept in data/config/kept-1"));
    assert!(names.map(|name| read(&format!("kept-1/{name}"))) == first && names.map(read) != first);
    assert_eq!(read("kept-1/config.yaml"), CONFIG.as_bytes());

    // A config that is edited, or run with other flags, follows its own results.
    assert!(!lab.ok("run ./b/config.yaml --set n=7").contains("kept"));
    assert!(lab.ok("run a/config.yaml").contains("kept-2"));
}

#[test]
fn a_table_of_somebody_elses_is_renamed() {
    let lab = Lab::new(CONFIG);
    lab.ok("run lab.yaml --out out");
    for (command, kept) in [("report out", "kept-1"), ("run lab.yaml --out out --set n=5", "kept-2")] {
        fs::write(lab.path("out/win_rates.parquet"), command).unwrap();
        assert!(lab.ok(command).contains(&format!("win_rates.{kept}.parquet")));
        assert_eq!(fs::read(lab.path(&format!("out/win_rates.{kept}.parquet"))).unwrap(), command.as_bytes());
    }
}

#[test]
fn a_part_in_the_wrong_folder_is_named_and_moved_back() {
    let lab = Lab::new(CONFIG);
    ["whole", "out"].iter().for_each(|out| _ = lab.ok(&format!("run lab.yaml --out {out}")));
    for command in ["report out", "run lab.yaml --out out"] {
        let part = fs::read_dir(lab.path("out/games")).unwrap().next().unwrap().unwrap();
        fs::rename(part.path(), lab.path("out/hits").join(part.file_name())).unwrap();
        let name = part.file_name().into_string().unwrap();
        let cell = lab.table("whole", "games")[0].text("cell").to_owned();
        assert!(lab.ok("check lab.yaml --out out").contains(&name));
        assert!(lab.fails(&format!("replay out --cell {cell} --trial 0"), 2).contains(&name));
        let text = lab.ok(command);
        assert!(text.contains(&format!("hits/{name} holds rows of `games`")), "{text}");
        assert!(!text.contains("Ran "), "{text}");
        lab.assert_same("whole", "out", &[&SUMMARIES[..], &["games", "hits"]].concat());
    }
}

#[test]
fn one_text_in_three_folders_is_kept_for_each_board() {
    let (lab, mut reports) = (Lab::new(""), Vec::new());
    for (folder, edges) in [("a", "1 2\n2 3"), ("b", "1 2\n2 3\n3 4"), ("c", "1 2\n2 3\n3 1")] {
        fs::create_dir(lab.path(folder)).unwrap();
        fs::write(lab.path(folder).join("lab.yaml"), "{game: connectivity, board: file, file: g.txt, header: false}")
            .unwrap();
        fs::write(lab.path(folder).join("g.txt"), edges).unwrap();
        lab.ok(&format!("run {folder}/lab.yaml"));
        reports.push(fs::read(lab.path("data/lab/report.html")).unwrap());
    }
    assert!(
        [1, 2].map(|kept| fs::read(lab.path(&format!("data/lab/kept-{kept}/report.html"))).unwrap()) == reports[..2]
    );
}
