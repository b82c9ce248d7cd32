# Modern Standard Arabic. Model-written; no native speaker has read it.

join:
  list: "، "
  sentences: " "
  pair: "{name}: {value}"
  aside: "{text} ({aside})"

kind:
  general: الجنرال
  advisor: المستشار
  elephant: الفيل
  horse: الحصان
  chariot: العربة
  cannon: المدفع
  soldier: الجندي

red:
  side: الأحمر
  general: الجنرال الأحمر
  advisor: المستشار الأحمر
  elephant: الفيل الأحمر
  horse: الحصان الأحمر
  chariot: العربة الحمراء
  cannon: المدفع الأحمر
  soldier: الجندي الأحمر

black:
  side: الأسود
  general: الجنرال الأسود
  advisor: المستشار الأسود
  elephant: الفيل الأسود
  horse: الحصان الأسود
  chariot: العربة السوداء
  cannon: المدفع الأسود
  soldier: الجندي الأسود

shape:
  general: يتحرك الجنرال خطوة واحدة إلى الأعلى أو الأسفل أو الجانب، ولا يتحرك قطريًا.
  advisor: يتحرك المستشار خطوة واحدة قطريًا.
  elephant: يتحرك الفيل خطوتين بالضبط قطريًا.
  horse: يتحرك الحصان خطوة مستقيمة، ثم خطوة قطرية إلى الخارج.
  chariot: تتحرك العربة على خط مستقيم واحد.
  cannon: يتحرك المدفع على خط مستقيم واحد.
  soldier: يتحرك الجندي خطوة واحدة كل مرة، ولا يتحرك قطريًا.

reason:
  clear: نقطة فارغة
  capture: أسر قطعة
  off-board: خارج الرقعة
  wrong-shape: شكل خاطئ
  soldier-backward: رجوع للخلف
  leaves-palace: خارج القصر
  crosses-river: عبور النهر
  soldier-sideways: للجانب قبل النهر
  leg-blocked: الساق مسدودة
  eye-blocked: العين مسدودة
  path-blocked: الطريق مسدود
  no-screen: بلا حاجز
  too-many-screens: حواجز زائدة
  friendly-destination: قطعة صديقة هناك
  no-piece: لا قطعة لتحريكها

answer:
  "yes": نعم
  "no": لا
  pass: اجتياز
  fail: إخفاق
  none: لا شيء
  cannot: لا يمكن الوصول
  no-points: None

via:
  horse: الساق
  elephant: العين
  line: أول قطعة في الطريق

why:
  clear-step: خطوة {kind} إلى {to}، وهي نقطة فارغة.
  clear-horse: الساق {via} فارغة، وكذلك النقطة {to}.
  clear-elephant: العين {via} فارغة، وكذلك النقطة {to}.
  clear-line: لا شيء يسد الطريق، والنقطة {to} فارغة.
  capture-step: خطوة {kind} إلى {to} تنتهي بأسر {target}.
  capture-horse: الساق {via} فارغة، فيأسر الحصان القطعة ({target}) على {to}.
  capture-elephant: العين {via} فارغة، فيأسر الفيل القطعة ({target}) على {to}.
  capture-line: لا شيء يسد الطريق، فتأسر العربة القطعة ({target}) على {to}.
  capture-screen: الحاجز الوحيد هو {blocker} على {via}، فيأسر المدفع القطعة ({target}) على {to}.
  off-board: هذه النقلة تتجاوز حافة الرقعة.
  wrong-shape: هذه القطعة لا تتحرك هكذا.
  stays: البقاء على {from} ليس نقلة.
  soldier-backward: الجندي لا يرجع إلى الخلف أبدًا.
  leaves-palace: على {kind} البقاء في القصر، والنقطة {to} خارجه.
  crosses-river: الفيل لا يعبر النهر أبدًا، والنقطة {to} على الضفة الأخرى.
  soldier-sideways: هذا الجندي لم يعبر النهر بعد، فلا يتحرك إلا إلى الأمام.
  leg-blocked: القطعة ({blocker}) على {via} تسد ساق الحصان.
  eye-blocked: القطعة ({blocker}) على {via} تسد عين الفيل.
  path-blocked: القطعة ({blocker}) على {via} تسد الطريق، والعربة لا تقفز.
  path-blocked-cannon: القطعة ({blocker}) على {via} تسد الطريق. المدفع لا يقفز إلا ليأسر.
  no-screen: لا يأسر المدفع إلا بالقفز فوق قطعة واحدة، ولا توجد قطعة بين {from} و{to}.
  too-many-screens: "يقفز المدفع فوق قطعة واحدة فقط ليأسر. عدد القطع بين {from} و{to}: {count}."
  friendly-destination: القطعة ({target}) على {to} من الفريق نفسه، والقطعة لا تأسر صديقتها أبدًا.
  no-piece: لا توجد على {from} قطعة لتحريكها.
  candidates: هذه النقاط توافق شكل الحركة وتقع داخل الرقعة.
  no-enemies: ليس للفريق الآخر قطع هنا.
  block-horse: الساق هي {via}. أي قطعة عليها توقف الحصان، من أي فريق كانت.
  block-elephant: العين هي {via}. أي قطعة عليها توقف الفيل، من أي فريق كانت.
  block-line: أي قطعة توضع بين {from} و{to} ستسد الطريق.
  block-screen: أي قطعة أخرى بين {from} و{to} ستكون حاجزًا ثانيًا.
  block-none: لا توجد نقطة فارغة في الطريق، فلا شيء يمكنه منع هذه النقلة.
  route: "من أقصر الطرق: {route}."
  route-here: القطعة هناك بالفعل.
  route-none: لا يوجد طريق يوصل {piece} إلى {to}.
  find-piece: "The {piece} is here: {points}."
  find-none: There is no {piece} on this board.
  find-home: "The {piece} starts a game here: {points}."
  find-palace: "{side}'s palace is the box with the cross in it. It has nine points."
  no-captures: "{side} cannot capture anything in one move."
  protects: The {piece} on {from} could capture on {to}, so it protects the piece there.
  no-friends: Its own side has no other piece here.
  no-protectors: No piece of its own side could capture on {to}.
  read: "{move} takes the {piece} from {from} to {to}."
  tour-none: The {piece} cannot land on every star.

ask:
  proposal: هل بإمكان {piece} القيام بهذه النقلة؟
  proposals: هل بإمكان {piece} القيام بكل نقلة مما يلي؟ ابدأ من هذه الوضعية كل مرة.
  any-proposal: هل هذه النقلة ممكنة؟
  any-proposals: هل كل نقلة مما يلي ممكنة؟ ابدأ من هذه الوضعية كل مرة.
  candidates: لو لم يوجد أي مانع، فإلى أي نقاط على الرقعة تصل القطعة ({piece}) من {from} بنقلة واحدة؟
  destinations: إلى أين يمكن نقل {piece} من {from} بنقلة واحدة؟
  attackers: أي القطع تستطيع أسر {piece} على {from}؟
  block: "بإمكان {piece} القيام بهذه النقلة: {move}. على أي النقاط الفارغة في الطريق تكفي قطعة إضافية لمنعها؟"
  route: ما أقل عدد من النقلات لوصول {piece} من {from} إلى {to}؟ القطع الأخرى لا تتحرك، والأسر في النقلة الأخيرة فقط.
  after: "ما لُعب من قبل: {moves}. تُظهر الرقعة الوضعية بعد ذلك."
  short-proposals: هل تصل القطعة إلى هناك؟
  short-candidates: حوّط النقاط التي توافق شكل الحركة.
  short-destinations: حوّط النقاط التي تصل إليها القطعة.
  short-attackers: حوّط ما يستطيع أسر القطعة.
  short-block: حوّط أين تضع قطعة لمنع النقلة.
  short-route: ما أقل عدد من النقلات؟
  why: لماذا؟
  points: النقاط
  moves: عدد النقلات
  find-piece: Find every {piece}.
  find-home: Where does the {piece} start a game? Find every place.
  find-palace: Which points are {side}'s palace?
  captures: Which pieces can {side} capture in one move?
  protectors: Who protects the {piece} on {from}?
  read: "{side} plays {move}. Where does the piece land?"
  tour: The {piece} on {from} must land on every star. How few moves does it need? It captures nothing.
  short-find-piece: Circle every {piece}.
  short-find-home: Circle where each {piece} starts.
  short-find-palace: Circle each point of {side}'s palace.
  short-captures: Circle what {side} can capture.
  short-protectors: Circle who protects it.
  short-read: "{side}: {move}. Circle where it lands."
  short-tour: Land on every star. How few moves?

move:
  piece-on: "{piece} على {point}"
  by: "من {from}: {steps}"
  left: "{count} لليسار"
  right: "{count} لليمين"
  up: "{count} للأعلى"
  down: "{count} للأسفل"

alt:
  board: "رقعة الشطرنج الصيني، والأحمر في الأسفل. القطع: {pieces}."
  marked: "العلامات: {marks}."
  answer: "الإجابة: {answer}."
  stars: "Stars: {points}."

record:
  exercise: التمرين {id}
  pieces: القطع
  orientation: الأحمر في الأسفل. الأعمدة من a إلى i بدءًا من اليسار، والصفوف من 0 إلى 9 بدءًا من الأسفل.
  start: القطع في البداية
  played: ما لُعب أولًا
  later: وضعية لاحقة، فُحصت من جديد
  proposal: النقلة
  board: داخل الرقعة؟
  shape: توافق شكل حركة القطعة؟
  zone: يسمح بها القصر والنهر؟
  path: الساق أو العين أو نقاط الطريق
  path-horse: الساق
  path-elephant: العين
  path-line: نقاط الطريق
  destination: نقطة الوصول
  result: نتيجة الفحص الموضعي
  reason: السبب
  answer: الإجابة
  empty: فارغة
  friendly: قطعة صديقة
  enemy: قطعة للخصم
  skipped: لم يُفحص
  needs: الحكم الكامل يحتاج أيضًا إلى بقية الوضعية، ومعرفة صاحب الدور، وسلامة الجنرالين.
  missing: الجنرالات الغائبة
  footer: اجتياز الفحص الموضعي لا يعني أن النقلة قانونية أو آمنة أو رابحة.

page:
  untitled: كيف تتحرك القطع
  name: الاسم
  date: التاريخ
  key: ورقة الإجابات
  code: الورقة
  legend: القطع
  example: مثال
  lesson: الدرس
  sources: أين تقرأ القواعد
  teaching-positions: هذه وضعيات تعليمية، وليست سجلات مباريات.
  footer: نفحص هنا حركة القطع فقط، ولا ننظر إلى تهديد الجنرال، ولا إلى صاحب الدور، ولا إلى جودة النقلة.
  mark-mover: قطعة السؤال
  mark-target: نقطة الوصول
  mark-via: ساق أو عين فارغة
  mark-blocker: تسد الطريق
  grid: جدول التصحيح
  grid-help: في جدول الإجابات، تحت «الأخطاء» (wrong)، اكتب رموز الأسئلة التي أخطأ فيها كل تلميذ، أو «لا شيء».
  student: التلميذ
  own-position: وضعية من تصميمي
  mark-star: star to land on

title:
  general: الجنرال
  advisor: المستشار
  elephant: الفيل
  horse: الحصان
  chariot: العربة
  cannon: المدفع
  soldier: الجندي

rule:
  general: يتحرك الجنرال خطوة واحدة إلى الأعلى أو الأسفل أو الجانب، ولا يغادر **القصر** أبدًا.
  advisor: يتحرك المستشار خطوة واحدة قطريًا، ولا يغادر **القصر** أبدًا.
  elephant: يتحرك الفيل خطوتين قطريًا، ولا يعبر النهر أبدًا. النقطة الوسطى هي **عين الفيل**، ويجب أن تكون فارغة.
  horse: يتحرك الحصان خطوة مستقيمة، ثم خطوة قطرية إلى الخارج. النقطة الأولى هي **ساق الحصان**، ويجب أن تكون فارغة.
  chariot: تتحرك العربة أي مسافة على خط مستقيم واحد، ولا تقفز أبدًا.
  cannon: يتحرك المدفع مثل العربة. ولكي يأسر، يجب أن يقفز فوق قطعة واحدة بالضبط، هي **الحاجز**.
  soldier: يتحرك الجندي خطوة واحدة إلى الأمام. وبعد عبور **النهر**، يمكنه أيضًا أن يخطو إلى الجانب.

practice:
  title: تدريب
  question: السؤال {number} من {count}
  questions: الأسئلة
  board: الرقعة. تحرّك بمفاتيح الأسهم، واختر نقطة بمفتاح الإدخال.
  tap-points: المس النقاط على الرقعة.
  tap-via: المسها على الرقعة.
  choose: أجب عن كل الأجزاء أولًا.
  check: تحقّق
  next: التالي
  right: صحيح!
  right-second: أصبت هذه المرة!
  try-again: ليس بعد. حاول مرة أخرى.
  wrong: ليس تمامًا.
  explore: الآن المس أي نقطة لتعرف السبب.
  score: "الدرجة: {score} من {count}"
  my-score: درجتي
  first-tries: تُحسب الدرجة من المحاولات الأولى.
  save: احفظ إجاباتي للمعلم
  saved: تم الحفظ. أرسل الملف إلى معلمك.
  name-needed: اكتب اسمك أولًا.
  restart: ابدأ من جديد
  restart-confirm: هل تريد مسح إجاباتك والبدء من جديد؟
  needs-script: افتح هذا الملف في المتصفح لتتدرب.
  type-result: اكتب «نعم» أو «لا».
  type-reason: "أضف رقم السبب: {reasons}."
  type-via: "{name}: أضف النقطة، أو «لا شيء»."
  type-points: اكتب النقاط، مثل b2 c1، أو «لا شيء».
  type-moves: اكتب عددًا، أو «لا شيء» إذا تعذّر الوصول.
  type-quit: اكتب q للتوقف.
  unreadable: لم أفهم ما كتبت.
  point-blocks: لو وُضعت قطعة على {point} لمنعت النقلة.
  point-harmless: لو وُضعت قطعة على {point} لما سدّت الطريق.
  point-taken: النقطة {point} ليست نقطة فارغة في الطريق.
  point-holds: The {piece} is on {point}.
  point-empty: No piece is on {point}.
  point-home: The {piece} starts on {point}.
  point-not-home: The {piece} does not start on {point}.
  point-in-palace: "{point} is in {side}'s palace."
  point-outside-palace: "{point} is not in {side}'s palace."
  point-own: The {piece} on {point} is on the same side.
  point-other-side: The {piece} on {point} is on the other side.
  point-not-read: This move does not end on {point}.
  point-unreached: "لا تصل أي قطعة من قطع {side} إلى {point} بنقلة واحدة."

hint:
  general: عُدّ الخطوات، وابقَ داخل القصر، وانظر ماذا على نقطة الوصول.
  advisor: تحقّق من الخطوة القطرية، وابقَ داخل القصر، وانظر ماذا على نقطة الوصول.
  elephant: تحقّق من الشكل والنهر. ثم انظر إلى العين في الوسط، وإلى نقطة الوصول.
  horse: تحقّق من الشكل. ثم ابحث عن الساق، بجوار الحصان في اتجاه الجزء الأطول من النقلة. وأخيرًا انظر إلى نقطة الوصول.
  chariot: تتبّع الخط بإصبعك. هل يسد الطريق شيء؟ ماذا على نقطة الوصول؟
  cannon: عُدّ القطع في الطريق. يحتاج المدفع إلى طريق خالٍ ليتحرك، وإلى قطعة واحدة بالضبط ليأسر قطعة للخصم.
  soldier: أين الأمام لهذا الجندي؟ هل عبر النهر؟ ماذا على نقطة الوصول؟
  no-piece: انظر إلى النقطة التي تبدأ منها النقلة.
  reason: راجع السبب مرة أخرى.
  via-horse: الساق بجوار الحصان على خط مستقيم، في اتجاه الجزء الأطول من النقلة.
  via-elephant: العين في منتصف الطريق بين نقطة البداية ونقطة الوصول.
  via-line: تتبّع الخط من البداية، وتوقف عند أول قطعة قبل نقطة الوصول.
  missing: هناك شيء ناقص.
  extra: إحدى نقاطك ليست صحيحة.
  more-moves: يلزم عدد أكبر من النقلات.
  fewer-moves: هناك طريق أقصر.
  has-route: هناك طريق. واصل البحث!
  no-route: تتبّع طريقك مرة أخرى. هل تستطيع القطعة حقًا القيام بكل نقلة؟
  find-piece: Look at the character on each piece, and at its colour.
  find-home: Red starts at the bottom and Black at the top. Left and right are the same.
  find-palace: Look for the box with a cross in it. Count its corners and its sides too.
  captures: Try each piece in turn. What can it reach?
  protectors: Pretend that it is an enemy. Who could capture it?
  read: Find the piece first. Then see which way it goes, and how far.
  tour: Try the stars in another order. Passing over a star does not count.

slip:
  result: الإجابة «{answer}»، وليست «{given}».
  reason: السبب «{answer}»، وليس «{given}».
  via-diagonal: أنت تنظر إلى النقطة القطرية؛ الساق هي {answer}.
  via: "{name}: {answer}، وليس {given}."
  not-given: "جزء من الإجابة ناقص: {answer}."
  missing: "الناقص: {points}."
  extra: "الزائد: {points}."
  marked: "سُجّلت خطأً. الإجابة الصحيحة: {answer}."
  unanswered: "بلا إجابة. الإجابة الصحيحة: {answer}."

belief:
  ignores-leg: لا شيء يوقف الحصان
  own-piece-never-blocks: لا يسد الساق إلا قطعة للخصم
  enemy-never-blocks: لا يسد الساق إلا قطعة صديقة
  diagonal-leg: الساق هي النقطة المجاورة قطريًا
  any-neighbour-blocks: قطعة على أي ساق تمنع كل النقلات
  nearby-piece-blocks: أي قطعة قرب الحصان توقفه
  horse-moves-like-elephant: يمكن للحصان أن يتحرك 2+2 أيضًا
  horse-stops-at-river: الحصان لا يعبر النهر
  lands-on-friend: يمكن للقطعة أن تأسر صديقتها
  ignores-eye: لا شيء يوقف الفيل
  elephant-crosses-river: يمكن للفيل أن يعبر النهر
  chariot-jumps: يمكن للعربة أن تقفز
  cannon-needs-no-screen: يمكن للمدفع أن يأسر بلا حاجز
  cannon-jumps-to-empty: يمكن للمدفع أن يقفز إلى نقطة فارغة
  cannon-any-screens: أي عدد من الحواجز يصلح
  soldier-retreats: يمكن للجندي أن يرجع إلى الخلف
  soldier-early-sideways: يمكن للجندي أن يخطو إلى الجانب قبل النهر
  ignores-palace: يمكن للجنرال أو المستشار مغادرة القصر

advice:
  ignores-leg: الحصان لا يقفز. إذا وقفت أي قطعة على ساقه، فتلك النقلة مسدودة.
  own-piece-never-blocks: قطعتك على الساق توقف الحصان، تمامًا مثل قطعة الخصم.
  enemy-never-blocks: قطعة الخصم على الساق توقف الحصان. الحصان لا يأسر إلا عند نقطة الوصول.
  diagonal-leg: الساق ليست النقطة القطرية. إنها بجوار الحصان على خط مستقيم، في اتجاه الجزء الأطول من النقلة.
  any-neighbour-blocks: لكل نقلة ساق واحدة فقط. القطعة على ساق أخرى لا تؤثر.
  nearby-piece-blocks: القرب لا يعني السد. لا يوقف الحصان إلا قطعة على ساق هذه النقلة نفسها.
  horse-moves-like-elephant: يتحرك الحصان خطوتين في اتجاه وخطوة في الاتجاه الآخر. أما خطوتان وخطوتان فتلك حركة الفيل.
  horse-stops-at-river: يعبر الحصان النهر بحرية، ذهابًا وإيابًا.
  lands-on-friend: انظر إلى نقطة الوصول. القطعة لا تأسر صديقتها أبدًا.
  ignores-eye: الفيل لا يقفز. يجب أن تكون النقطة في وسط نقلته فارغة.
  elephant-crosses-river: يبقى الفيل في جهته من النهر.
  chariot-jumps: العربة لا تقفز. يجب أن تكون كل النقاط قبل نقطة الوصول فارغة.
  cannon-needs-no-screen: لا يأسر المدفع إلا بالقفز فوق قطعة واحدة، هي الحاجز.
  cannon-jumps-to-empty: لا يقفز المدفع إلا حين يأسر. وليصل إلى نقطة فارغة يحتاج إلى طريق خالٍ.
  cannon-any-screens: يقفز المدفع فوق قطعة واحدة بالضبط، لا فوق قطعتين.
  soldier-retreats: الجندي لا يرجع إلى الخلف أبدًا، ولا حتى ليأسر.
  soldier-early-sideways: لا يخطو الجندي إلى الجانب إلا بعد عبور النهر.
  ignores-palace: الجنرال والمستشاران لا يغادرون القصر أبدًا.

report:
  title: تقرير الصف
  students: عدد التلاميذ المصحَّح لهم
  average: المتوسط
  score: الدرجة
  misconceptions: المفاهيم الخاطئة
  misconceptions-help: عدد التلاميذ الذين توافق إجاباتهم كل قاعدة خاطئة. لا تُذكر القاعدة إلا إذا فسّرت إجابتين على الأقل.
  none-found: لم يظهر نمط متكرر للأخطاء.
  seen-in: "ظهر في: {labels}"
  no-answers: لم تُدخَل أي إجابات.
  results-only: صُحّحت النتائج وحدها، لأن الأسباب لم تُذكر.
  grid: التلاميذ حسب الفكرة
  grid-help: كل عمود فكرة واحدة، أينما وردت في ورقة التلميذ.
  cell-right: صحيح
  cell-part: صحيح جزئيًا
  cell-wrong: خطأ
  cell-empty: بلا إجابة
  right-count: صحيح بالكامل
  most-missed: الأفكار التي كثر فيها الخطأ
  missed-by: أخطأ فيها {missed} من {count}
  slips: بطاقات تؤخذ إلى البيت
  all-right: كل الإجابات صحيحة. أحسنت!
  remember: تذكّر
  look-again: راجع
  follow-up: تدريب إضافي

game:
  rules: "القواعد: الهدف أسر الجنرال. يتناوب الفريقان اللعب، ولا يجوز أن يتواجه الجنرالان، وتنتهي المباراة بالتعادل بعد 400 نقلة دون أسر جنرال. لا يُحكم في «كش مات» ولا في انعدام النقلات ولا في التكرار."
  heading: المباراة {number}
  played: "عدد النقلات الملعوبة: {count}."
  red-wins: أسر الأحمر جنرال الخصم.
  black-wins: أسر الأسود جنرال الخصم.
  draw: تعادل بعد 400 نقلة.
  unfinished: لم يُؤسر أي جنرال.
  refused: النقلة {number} (الدور {turn}، {side})، {move}، مرفوضة.
  wrong-turn: الآن دور {side}، وهذه قطعة الفريق الآخر.
  generals-facing: بعد هذه النقلة سيتواجه الجنرالان على عمود واحد، ولا شيء بينهما.
  game-over: انتهت المباراة بالفعل.
  general-exposed: النقلة {number}، {move}، تترك جنرال صاحبها معرّضًا للأسر. قواعد البطولات تمنع ذلك.

question-kind:
  candidates: شكل النقلة فقط
  destinations: النقاط الممكنة
  attackers: القطع المهاجمة
  block: منع نقلة
  route: عدّ النقلات
  find: finding pieces and points
  captures: what can be captured
  protectors: who protects it
  read: reading a move
  tour: collecting stars

table:
  student: الاسم
  id: رقم التلميذ
  sheet: النسخة
  code: رمز الورقة
  wrong: الأخطاء
