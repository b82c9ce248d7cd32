//! Every kind of problem, with its values. `templates/problems/` words them.

use serde::Serialize;

use crate::words::{Choice, comparable, one_line};

type Code = &'static str;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum Problem {
    MoreNotShown { count: usize },
    TooManyProblems,
    UnknownValue { text: Quote, fix: Phrase },

    // Files
    CannotRead { cause: String },
    CannotWrite { cause: String },
    TooLarge,
    NotText,
    UnknownEncoding,
    NotInEncoding { encoding: Code },
    GuessedEncoding { encoding: Code },
    AlreadyExists,
    SeveralExist { more: usize },
    ReplacesInput,
    FileAndFolder,
    WrongFileType { named: Code, actual: Code },
    Interrupted,
    NoSuchSheet { fix: Phrase },
    NoWorksheets,
    SameSheetName { name: Quote },
    NoSuchCode { text: Quote, fix: Phrase },
    OlderWorksheets,
    SetExists,
    KeptAside { place: String },

    // The class file
    NoClassFile,
    NotAClassFile,
    DamagedClassFile,
    NewerClassFile,
    ClassFileBusy,
    ClassFileUnwritable { cause: String },
    ClassTooLarge,
    NoStudents,
    NameTaken,
    NotInClass,
    NameNeeded,
    NameTooLong,
    Namesake { name: Quote },
    AssignmentExists { name: Quote },
    OtherQuestions { name: Quote, new: Quote },
    HasOtherAnswers,
    CannotExchange,
    SeatTaken,
    NothingMarked,
    NoSuchLabel { text: Quote },
    NotAnAnswer { text: Quote },
    SecondCopy { whose: Quote },
    CannotListen { address: String, cause: String },
    WhichStudent { name: Quote },
    AnswersReplaced { name: Quote, students: Vec<Quote> },
    NewStudents { students: Vec<Quote> },
    NotADate { text: Quote },
    AmbiguousDate { text: Quote, one: String, other: String },

    // Files of pictures
    EmptyPicture,
    NotAPicture,
    ZipOfPictures,
    PhonePicture { format: Code },
    OtherPicture { format: Code },
    DamagedPicture { format: Code },
    PagesCutShort { count: usize },
    LockedPdf,
    UnusualTiff { tag: Code, value: usize },
    ScanTooLarge { size: u64 },
    TooManyPages { count: usize },
    TooManyPixels { width: usize, height: usize },
    PictureTooLong { width: usize, height: usize },
    PictureNeedsMemory { size: u64 },

    // Points, pieces and moves
    RankTen { text: Quote },
    OffBoard { text: Quote },
    NotAPoint { text: Quote },
    FenRanks { text: Quote, count: usize },
    FenSide { text: Quote },
    FenExtra { text: Quote },
    FenLetter { letter: Quote, text: Quote },
    FenWidth { rank: i32, text: Quote, count: i32 },
    FenAsPieces { text: Quote },
    PointTaken { point: String, first: String, second: String },
    SeveralPoints { text: Quote },
    NoPointNamed { text: Quote },
    NoPieceNamed { text: Quote },
    NoSideNamed { text: Quote },
    NotAMove { text: Quote },
    FitsNoPiece { text: Quote, piece: Phrase },
    NoDestination { text: Quote, piece: Phrase, starts: Vec<String> },
    AmbiguousMove { text: Quote, piece: Phrase, starts: Vec<String>, moves: Vec<String> },
    EitherSide { text: Quote },
    NeedsVietnamese { text: Quote },
    Unreachable { side: Phrase, piece: Phrase, point: String },
    OneTooMany { side: Phrase, piece: Phrase, point: String, supply: usize },
    SharedFile { side: Phrase, piece: Phrase, point: String },

    // YAML
    BadLayout { cause: String },
    NeedsQuotes { cause: String },
    PlaceholderNeedsQuotes,
    TabIndent,
    BareItem,
    Tagged,
    SeveralDocuments,
    TooDeep,
    TooManyAliases,
    TooManyValues,
    TooLongInBrackets,

    // Worksheets
    EmptyFile,
    LaterFormat { version: u64, known: u64 },
    WrongType { found: Phrase, example: Code },
    RepeatedKey { key: Quote, line: usize },
    UnknownKey { key: Quote, fix: Phrase },
    MissingKey { key: Code, example: Code },
    BothKeys { one: Code, other: Code },
    NotAFlag { text: Quote },
    NotANumber { text: Quote, least: i64, most: u64 },
    CutByComment { text: Quote },
    EmptyClaim { key: Code },
    PlaceholderUnfilled { text: Quote },
    PlaceholderTells { text: Quote },
    PlaceholderMisplaced { text: Quote },
    NothingBefore,
    SheetTooLong,
    TooManyQuestions,
    NoExercises,
    ReservedId { id: Quote },
    RepeatedLabel { label: Quote, line: usize },
    NoPosition,
    NoQuestion { kinds: Vec<Code> },
    CannotAsk { text: Quote, fix: Phrase },
    EmptyList { key: Code, example: Code },
    MoveMissing,
    EmptyPoint { point: String, pieces: Quote },
    PlayedMoveFails { reason: Code },
    NothingToBlock { reason: Code },
    NothingToFind,
    ReadMoveFails { reason: Code },
    NoWrittenForm { written: String },
    StarCount { count: usize, most: usize },
    RepeatedStar { point: String },
    StarOnPiece { point: String, piece: Phrase },
    NotACount { text: Quote },
    WrongClaim { label: String, claims: Vec<Phrase>, why: String },
    Unclaimed { label: String },
    MissingTranslations { lang: Code, count: usize },
    NoChapters,
    NotACourse,
    NoSuchWeek { week: usize, count: usize },
    NotTaughtYet { piece: Phrase, week: usize },
    WeekOverOneSide { week: usize },
    NotInBook { key: Code },
    BookInItself,
    BookNeedsFile,
    BookTooLong,
    BookInGrid,
    NoSuchSource { text: Quote, fix: Phrase },
    LogoNotBeside { text: Quote },
    NotALogo,
    LogoTooLarge,

    // Tables
    NotASpreadsheet { format: Code },
    BrokenWorkbook { cause: String },
    WhichTab { tabs: Vec<Quote> },
    WhichHeader { one: usize, other: usize },
    MaybeHeader { text: Quote, row: usize },
    WhichNames { columns: Vec<Phrase> },
    EmptyHeaderRow { row: usize },
    NoSuchColumn { text: Quote, fix: Phrase },
    MaybeNoStudent { text: Quote, row: usize, rows: Vec<usize> },
    ExtraCell { text: Quote, row: usize },
    MaybeCounts { column: String },
    MaybeMoreLabels { text: Quote, column: String },
    OnlyCrosses,
    TableRead {
        count: usize, first: Quote, last: Quote, names: Vec<Phrase>,
        ids: Option<Phrase>, others: Option<Phrase>, left_out: Option<Phrase>,
    },
    ZerosUnseen { text: Quote },
    HiddenInOds,
    HiddenAnswers { columns: Vec<Phrase> },
    FarCells,
    TooManyCells,
    PartsLeftOut { items: Vec<Phrase> },
    MergedInOds,
    NoStoredValue,
    FailedFormula { text: Quote },
    SpoiltCell { text: Quote },
    MaybeGarbled { text: Quote },
    MultilineName,
    RepeatedColumn { heading: Quote },
    UnknownColumn { heading: Quote, fix: Phrase },
    SecondColumn { text: Quote },
    NoAnswerColumn,
    OtherTable { other: String },
    TypedAnswersKept { answers: Vec<Quote> },
    WhichSheet { name: Quote, sheets: Vec<String> },
    CountedOnce { name: Quote, file: String },
    WrongButUnlisted { text: Quote },
    AbsentWithAnswers,
    MaybeDecimal { text: Quote },
    NameMissing,
    RepeatedStudent { name: Quote, row: usize, file: String },
    NoNames,
    NoHeader,
    NoRows,
    NotATable,
    MissingColumns { label: Quote, more: usize },
    AboveHeader { name: Quote },
    NoHeading { text: Quote },
    MadeADate,
    OthersCopy { name: Quote, sheet: String, owner: Quote },
    UnknownSheet { text: Quote, fix: Phrase },
    UnknownStudent { name: Quote },
    WrongCode { text: Quote, sheet: String, code: String },
    NoSuchQuestion,
    RightButListed { text: Quote },
    UnknownLabel { text: Quote },
    UnreadableAnswer { text: Quote, fix: Phrase },
    TickUndecided { text: Quote },

    // Games
    NeedsOneGeneral { count: usize, piece: Phrase },
    GeneralsFace,
    MixedSides,
    NotInCheck { side: Phrase },
    OnlyStalemates { text: String },
    NoTheme { kind_asked: Code },
    GamesNeedKind,
    TooFewInGames { count: usize, wanted: usize },
    GameLeftOut { cause: String },
    WaitingSideInCheck { piece: Phrase, from: String },
    NoGameHas { piece: Phrase, point: String },
    GeneralCount { text: Quote, count: usize, piece: Phrase },
    NotAGameMove { text: Quote },
    OpenComment,
    OpenVariation,
    DeepVariations,
    GameTooLong,
    NotATag,
    Miscounted { number: usize, count: usize },
    MovesAfterResult,
    MovesInComment,
    MaybeVietnamese { text: Quote },
    NoGame,
    UnreadFormat { format: Code },

    // Generating
    TooManyVariants { count: usize },
    TooManyExercises,
    NothingBlocks { pieces: Vec<Code> },
    ImpossibleReason { reason: Code, possible: Vec<Code>, elsewhere: Option<Phrase> },
    OutOfPositions { level: Code, piece: Phrase, made: usize, most: usize },
    NeedsOtherPieces { asked: String, with: Vec<Code> },
    BeyondStarter { asked: String },
    ReasonsLeftOut { piece: Phrase, reasons: Vec<Code> },
    PositionsReused { count: usize },
    NoSuchExercise { text: Quote, ids: Vec<String> },
    BackwardRange { text: Quote, first: Quote, last: Quote },
    SeveralSheets { count: usize },
    FewCopies { different: usize, wanted: usize },
    CopiesAlike,
    RuleLeftOut,
    LogoLeftOut,
    Renumbered,

    // Rendering
    LinkLeavesFolder,
    PictureNotInFolder { text: Quote },
    NoTemplateReplaced { fix: Phrase },
    OwnGrid,
    UnusedByGrid,
    NoDuplex,
    BoxesNeedGrid,
    PinyinNeedsChinese,
    TooLongForGrid { key: Code },
    BadCatalog { cause: String },
    UnknownCatalogKey { section: Quote, key: Quote },
    UnknownPlaceholder { section: Quote, key: Quote, name: String },
    OutOfFuel,
    Undefined { text: Quote },
    BadTemplate { cause: String },
    TableKept,
    CopiesReplaced { count: usize, whose: Vec<Quote> },
    StaleFiles { files: Vec<String> },
    StaleRemoved { files: Vec<String> },
    EditedByHand,
    NothingToCompare,
    NoBrowser,
    NoFont,
    NoPdf { why: Phrase },
    NoHomePicture,
    MissingFont { script: Code, font: Code },

    // Scanned pages
    NoPictures,
    BlankPage,
    NoPageCode,
    AnotherPage,
    NewerPage,
    PageOfOtherSheet { code: String },
    PageOfOtherCopy { code: String },
    PageNotAligned { page: usize, whose: Quote },
    PageRepeated { count: usize, page: usize, whose: Quote, first: String },
    PicturesDiffer { count: usize, page: usize, whose: Quote, first: String },
    UnnamedPageRepeated { count: usize, page: usize, whose: Quote, first: String },
    Photocopies { count: usize, page: usize, whose: Quote, first: String },
    NoPageRead,
    NeedsExtension { flag: Code, example: Code, extensions: Vec<Code> },

    // The command line
    OneSheetOnly,
    OneDiagramOnly,
    NotAWebAddress { text: Quote },
    OneGameFileOnly,
    ClassNeedsFolder,
    FormsNeedRecord,
    PracticeNeedsFile,
    SchemaWritten,
}

/// A part of a problem's wording that varies with its data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[rustfmt::skip]
pub(crate) enum Phrase {
    #[default]
    Nothing,
    /// From the pages' catalog.
    Word { section: Code, key: Code },
    Typed { text: Quote },
    Cause { cause: String },
    Aside { text: Quote },
    InCell { row: usize, column: String, heading: Option<Box<Phrase>>, message: String },
    Column { letter: String, heading: Option<Box<Phrase>> },
    Row { number: usize, text: Quote },
    Tab { name: Quote },
    HiddenRows { count: usize },
    More { count: usize },
    IdsIn { column: Box<Phrase> },
    AlsoRead { headings: Vec<Quote> },
    LeftOut { items: Vec<Phrase> },
    AList,
    AMapping,
    DidYouMean { word: String, choices: Vec<String> },
    OneOf { choices: Vec<String> },
    SpaceAfterColon,
    ListInBrackets,
    Claims { key: Code, claimed: String, actual: String },
    WriteVerdict,
    WriteCount,
    WritePoints,
    MarkAlone,
    AskForPieces { pieces: Vec<Code> },
    BrowserWroteNothing,
    BrowserTooSlow { seconds: u64 },
}

impl Phrase {
    /// The fix for a word that is not among `known`: the nearest one, and the list.
    pub(crate) fn suggest<'a>(text: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let choices: Vec<String> = known.into_iter().take(44).map(str::to_owned).collect();
        let typed: String = comparable(text).chars().take(40).collect();
        let distance = |word: &String| strsim::damerau_levenshtein(&typed, &word.to_lowercase());
        let is_near = |word: &&String| {
            distance(word) <= word.len() / 3 || (typed.len() > 2 && word.contains(&typed))
        };
        match choices.iter().filter(is_near).min_by_key(|word| distance(word)).cloned() {
            Some(word) => Self::DidYouMean { word, choices },
            None => Self::OneOf { choices },
        }
    }
}

pub(crate) fn read_choice<T: Choice>(text: &str) -> Result<T, super::Diagnostic> {
    let unknown =
        || Problem::UnknownValue { text: text.into(), fix: Phrase::suggest(text, T::names()) };
    T::named(text).ok_or_else(|| unknown().into())
}

/// A user's value: on one line, cut short if it is long, and set off from the sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Quote(String);

impl<T: AsRef<str>> From<T> for Quote {
    fn from(text: T) -> Self {
        let mut rest = text.as_ref().trim().chars();
        let shown: String = rest.by_ref().take(60).collect();
        Self(format!("`{}{}`", one_line(&shown), if rest.next().is_some() { "…" } else { "" }))
    }
}
