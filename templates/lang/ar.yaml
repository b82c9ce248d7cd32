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
  general: "يمشي الجنرال خطوة واحدة: فوق أو تحت أو يمين أو يسار. لا يمشي بخط مائل."
  advisor: يمشي المستشار خطوة مائلة واحدة.
  elephant: يمشي الفيل خطوتين على خط مائل واحد.
  horse: يمشي الحصان خطوة مستقيمة، ثم خطوة مائلة إلى الخارج.
  chariot: تمشي العربة على خط مستقيم واحد.
  cannon: يمشي المدفع على خط مستقيم واحد.
  soldier: يمشي الجندي خطوة واحدة كل مرة. لا يمشي بخط مائل.

reason:
  clear: نقطة فارغة
  capture: أسر قطعة
  off-board: خارج الرقعة
  wrong-shape: القطعة لا تمشي هكذا
  soldier-backward: الجندي لا يرجع
  leaves-palace: خارج القصر
  crosses-river: الفيل لا يعبر النهر
  soldier-sideways: للجانب قبل النهر
  leg-blocked: الساق مسدودة
  eye-blocked: العين مسدودة
  path-blocked: الطريق مسدود
  no-screen: بلا حاجز
  too-many-screens: أكثر من حاجز
  friendly-destination: هناك قطعة من فريقنا
  no-piece: نقطة البداية فارغة

answer:
  "yes": نعم
  "no": لا
  pass: اجتياز
  fail: إخفاق
  none: لا شيء
  cannot: لا يمكن الوصول
  no-points: لا يوجد
  can-go: تستطيع
  cannot-go: لا تستطيع

via:
  horse: الساق
  elephant: العين
  line: أول قطعة في الطريق

why:
  clear-step: النقطة {to} فارغة، فيمشي {kind} إليها.
  clear-horse: لا شيء يسد الساق، والنقطة {to} فارغة.
  clear-elephant: لا شيء يسد العين، والنقطة {to} فارغة.
  clear-line: لا شيء يسد الطريق، والنقطة {to} فارغة.
  capture-step: "يمشي {kind} إلى {to}، ويأسر القطعة هناك: {target}."
  capture-horse: "لا شيء يسد الساق، فيأسر الحصان القطعة على {to}: {target}."
  capture-elephant: "لا شيء يسد العين، فيأسر الفيل القطعة على {to}: {target}."
  capture-line: "لا شيء يسد الطريق، فتأسر العربة القطعة على {to}: {target}."
  capture-screen: "الحاجز هو {blocker} على {via}. يقفز المدفع فوقه، ويأسر القطعة على {to}: {target}."
  off-board: هذه النقلة تخرج من الرقعة.
  wrong-shape: هذه القطعة لا تمشي هكذا.
  stays: البقاء على {from} ليس نقلة.
  soldier-backward: الجندي لا يرجع إلى الخلف أبدًا.
  leaves-palace: النقطة {to} خارج القصر، و{kind} لا يخرج منه.
  crosses-river: النقطة {to} بعد النهر، والفيل لا يعبر النهر.
  soldier-sideways: هذا الجندي لم يعبر النهر، فيمشي إلى الأمام فقط.
  leg-blocked: "ساق الحصان مسدودة: {blocker} على {via}."
  eye-blocked: "عين الفيل مسدودة: {blocker} على {via}."
  path-blocked: "الطريق مسدود: {blocker} على {via}. العربة لا تقفز."
  path-blocked-cannon: "الطريق مسدود: {blocker} على {via}. المدفع يقفز ليأسر فقط."
  no-screen: لا يوجد حاجز بين {from} و{to}. المدفع يحتاج إلى حاجز واحد ليأسر.
  too-many-screens: "يقفز المدفع فوق قطعة واحدة فقط ليأسر. عدد القطع بين {from} و{to}: {count}."
  friendly-destination: "{target} على {to} من الفريق نفسه. لا نأسر قطعة من فريقنا."
  no-piece: لا توجد قطعة على {from}.
  candidates: لو لم يمنع القطعة شيء، لوصلت إلى هذه النقاط.
  no-enemies: ليس للفريق الآخر قطع هنا.
  block-horse: الساق هي {via}. أي قطعة عليها توقف الحصان، حمراء أو سوداء.
  block-elephant: العين هي {via}. أي قطعة عليها توقف الفيل، حمراء أو سوداء.
  block-line: ضع قطعة بين {from} و{to}، فتسد الطريق.
  block-screen: أي قطعة أخرى بين {from} و{to} ستكون حاجزًا ثانيًا.
  block-none: لا توجد نقطة فارغة في الطريق لتضع عليها قطعة.
  route: "من أقصر الطرق: {route}."
  route-here: القطعة هناك من البداية.
  route-none: لا يوجد طريق يوصل {piece} إلى {to}.
  find-piece: "تجد {piece} هنا: {points}."
  find-none: لن تجد {piece} على هذه الرقعة.
  find-home: "مكان {piece} في أول اللعب: {points}."
  find-palace: قصر {side} هو المربع الذي فيه خطان مائلان. فيه تسع نقاط.
  no-captures: لا يستطيع {side} أن يأسر شيئًا بنقلة واحدة.
  protects: يمكن نقل {piece} من {from} لأسر من يأسر على {to}. هذه هي الحماية.
  no-friends: لا توجد هنا قطعة أخرى من فريقها.
  no-protectors: لا توجد في فريقها قطعة تستطيع الأسر على {to}.
  read: "{move} تعني نقل {piece} من {from} إلى {to}."
  tour-none: لا يوجد طريق يوصل {piece} إلى كل النجوم.

ask:
  proposal: هل يمكن نقل {piece} هكذا؟
  proposals: هل يمكن نقل {piece} هكذا؟ ابدأ من هذه الصورة كل مرة.
  any-proposal: هل هذه النقلة ممكنة؟
  any-proposals: هل كل نقلة هنا ممكنة؟ ابدأ من هذه الصورة كل مرة.
  candidates: تخيّل أنه لا يوجد أي مانع. إلى أي نقاط على الرقعة يمكن نقل {piece} من {from} بنقلة واحدة؟
  destinations: إلى أين يمكن نقل {piece} من {from} بنقلة واحدة؟
  attackers: من يستطيع أسر {piece} على {from}؟
  block: "نريد نقل {piece} هكذا: {move}. على أي نقاط فارغة في الطريق تضع قطعة لتمنع النقلة؟"
  route: نريد نقل {piece} من {from} إلى {to}. ما أقل عدد من النقلات؟ القطع الأخرى لا تتحرك، والأسر في آخر نقلة فقط.
  after: "لعبنا قبل قليل: {moves}. هذه صورة الرقعة بعد ذلك."
  short-proposals: هل تصل القطعة إلى هناك؟
  short-candidates: لو لم يمنعها شيء، أين تصل؟ حوّط النقاط.
  short-destinations: أين تصل القطعة؟ حوّط النقاط.
  short-attackers: من يستطيع أسرها؟ حوّطه.
  short-block: أين تضع قطعة لتمنعها؟ حوّط النقاط.
  short-route: ما أقل عدد من النقلات؟ ضع علامة على العدد.
  why: لماذا؟
  points: النقاط
  moves: عدد النقلات
  find-piece: أين {piece}؟ ابحث في الرقعة كلها.
  find-home: أين نضع {piece} في أول اللعب؟ ابحث عن كل الأماكن.
  find-palace: ما نقاط قصر {side}؟
  captures: أي قطع يستطيع {side} أن يأسرها بنقلة واحدة؟
  protectors: من يحمي {piece} على {from}؟
  read: يلعب {side} النقلة {move}. أين تصل القطعة؟
  tour: على {piece} الانطلاق من {from} والوقوف على كل نجمة، بلا أسر. ما أقل عدد من النقلات؟
  short-find-piece: أين {piece}؟ حوّط كل قطعة.
  short-find-home: أين نضع {piece} أولًا؟ حوّط كل مكان.
  short-find-palace: حوّط كل نقطة في قصر {side}.
  short-captures: ماذا يستطيع {side} أن يأسر؟ حوّطه.
  short-protectors: من يحميها؟ حوّطه.
  short-read: "{side}: {move}. حوّط نقطة الوصول."
  short-tour: قف على كل نجمة. ضع علامة على أقل عدد من النقلات.
  before-and-after: "لعبنا قبل قليل: {moves}. أجب عن صورة الرقعة بعد ذلك."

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
  stars: "النجوم: {points}."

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
  friendly: قطعة من الفريق نفسه
  enemy: قطعة من الفريق الآخر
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
  teaching-positions: هذه صور للتدريب، وليست مباريات حقيقية.
  footer: ننظر هنا إلى حركة القطع فقط، لا إلى تهديد الجنرال، ولا إلى الدور، ولا إلى جودة النقلة.
  mark-mover: قطعة السؤال
  mark-target: نقطة الوصول
  mark-via: ساق أو عين فارغة
  mark-blocker: تسد الطريق
  grid: جدول التصحيح
  grid-help: في جدول الإجابات، تحت «الأخطاء» (wrong)، اكتب رموز الأسئلة التي أخطأ فيها كل تلميذ، أو «لا شيء».
  student: التلميذ
  own-position: أرتّب القطع بنفسي
  mark-star: نجمة تقف عليها
  partial: هذه أوضاع جزئية، لا يظهر فيها الجنرالان.
  some-partial: بعض الأوضاع جزئية، ينقصها جنرال.
  before: قبل
  after: بعد
  practice-link: تحقق من إجاباتك

title:
  general: الجنرال
  advisor: المستشار
  elephant: الفيل
  horse: الحصان
  chariot: العربة
  cannon: المدفع
  soldier: الجندي

rule:
  general: "يمشي الجنرال خطوة واحدة: فوق أو تحت أو يمين أو يسار. لا يخرج من **القصر** أبدًا."
  advisor: يمشي المستشار خطوة مائلة واحدة. لا يخرج من **القصر** أبدًا.
  elephant: يمشي الفيل خطوتين على خط مائل، ولا يعبر النهر. النقطة في الوسط هي **عين الفيل**. إذا كانت عليها قطعة، فلا يمر.
  horse: يمشي الحصان خطوة مستقيمة، ثم خطوة مائلة إلى الخارج. النقطة الأولى هي **ساق الحصان**. إذا كانت عليها قطعة، فلا يمر.
  chariot: تمشي العربة على خط مستقيم واحد، قريبًا أو بعيدًا. لا تقفز فوق أي قطعة.
  cannon: يمشي المدفع مثل العربة. وليأسر، يقفز فوق قطعة واحدة فقط، اسمها **الحاجز**.
  soldier: يمشي الجندي خطوة واحدة إلى الأمام، ولا يرجع. بعد **النهر**، يمكنه أيضًا أن يمشي خطوة إلى الجانب.

practice:
  title: تدريب
  question: السؤال {number} من {count}
  questions: الأسئلة
  board: الرقعة. تحرّك بمفاتيح الأسهم، واختر نقطة بمفتاح الإدخال.
  tap-points: المس النقاط على الرقعة.
  tap-via: المسها على الرقعة.
  choose: أكمل إجابتك أولًا.
  check: تحقّق
  next: التالي
  right: صحيح!
  right-second: أصبت هذه المرة!
  try-again: ليس بعد. حاول مرة أخرى.
  wrong: ليست صحيحة، ولا بأس.
  explore: الآن المس أي نقطة لتعرف السبب.
  score: "الدرجة: {score} من {count}"
  my-score: درجتي
  first-tries: نحسب أول محاولة فقط.
  save: احفظ إجاباتي للمعلم
  saved: ابحث عن الملف وأرسله إلى معلمك. لم تجده؟ انسخ هذا النص وأرسله.
  name-needed: اكتب اسمك أولًا.
  restart: ابدأ من جديد
  restart-confirm: هل تريد مسح إجاباتك والبدء من جديد؟
  needs-script: افتح هذا الملف في المتصفح لتتدرب.
  type-result: اكتب «نعم» أو «لا».
  type-reason: "أضف رقم السبب: {reasons}."
  type-via: "{name}: أضف النقطة، أو «لا شيء»."
  type-points: اكتب النقاط، مثل b2 c1، أو «لا شيء».
  type-moves: اكتب عددًا، أو «لا شيء» إذا لم يوجد طريق.
  type-quit: اكتب q للتوقف.
  unreadable: لم أفهم ما كتبت.
  point-blocks: قطعة على {point} تمنع النقلة.
  point-harmless: قطعة على {point} لا تمنع النقلة.
  point-taken: النقطة {point} ليست نقطة فارغة في الطريق.
  point-holds: على {point} تجد {piece}.
  point-empty: لا توجد قطعة على {point}.
  point-home: في أول اللعب نضع {piece} على {point}.
  point-not-home: في أول اللعب لا نضع {piece} على {point}.
  point-in-palace: النقطة {point} داخل قصر {side}.
  point-outside-palace: النقطة {point} خارج قصر {side}.
  point-own: "{piece} على {point} من الفريق نفسه."
  point-other-side: "{piece} على {point} من الفريق الآخر."
  point-not-read: هذه النقلة لا تنتهي على {point}.
  point-unreached: ليس عند {side} قطعة تصل إلى {point} بنقلة واحدة.
  copy: انسخ النص
  copied: تم النسخ. الصقه في رسالة إلى معلمك.
  stars: "النجوم: {stars} من {count}"
  second-tries: "صحيح من المحاولة الثانية: {count}"
  still-to-do: "بقي عليك: {count}"
  same-answer: جرّبت هذه الإجابة. غيّر شيئًا.
  who: من أنت؟
  resume: "تابع باسم {name} (المُجاب: {count})"
  unnamed: الطفل السابق
  someone-else: أبدأ الآن
  next-child: دور طفل آخر
  hand-in: سلّم
  waiting: "لم تُرسَل بعد. تبقى هذه الإجابة على هذا الجهاز حتى تصل إلى حاسوب المعلّم."
  type-can-go: اكتب «تستطيع» أو «لا تستطيع».
  type-skip: اكتب s لتخطي سؤال، أو go 7 للانتقال إلى السؤال 7.
  no-such-question: لا يوجد سؤال بهذا الرقم.
  unsent: "إجابات لم تصل إلى المعلّم بعد: {count}. أبقِ هذه الصفحة مفتوحة وأخبر المعلّم."
  no-reply: "حاسوب المعلّم لا يجيب. أبقِ هذه الصفحة مفتوحة وأخبر المعلّم."
  not-saved: "لم تُحفَظ بعض الإجابات. أخبر المعلّم."
  hand-in-confirm: "أسئلة لم تُحَلّ بعد: {count}. هل تسلّم مع ذلك؟"
  not-me: "هذا ليس أنا"
  not-me-confirm: "ألستَ {name}؟ ستُلغى إجاباتك هنا."

hint:
  general: كم خطوة مشى؟ هل بقي في القصر؟ من على نقطة الوصول؟
  advisor: هل مشى خطوة مائلة واحدة؟ هل بقي في القصر؟ من على نقطة الوصول؟
  elephant: هل مشى خطوتين على خط مائل؟ هل عبر النهر؟ من على العين؟ ومن على نقطة الوصول؟
  horse: هل هذه حركة الحصان؟ الساق بجانبه، في الاتجاه الأطول من النقلة. من عليها؟ ومن على نقطة الوصول؟
  chariot: امشِ بإصبعك على الخط. هل يسد الطريق شيء؟ من على نقطة الوصول؟
  cannon: عُدّ القطع في الطريق. ليمشي المدفع يحتاج إلى طريق فارغ. وليأسر يحتاج إلى حاجز واحد.
  soldier: أين الأمام لهذا الجندي؟ هل عبر النهر؟ من على نقطة الوصول؟
  no-piece: من على نقطة البداية؟
  reason: "فكّر مرة أخرى: لماذا؟"
  via-horse: امشِ من الحصان خطوة مستقيمة، في الاتجاه الأطول من النقلة. تلك هي الساق.
  via-elephant: العين في منتصف الطريق بين نقطة البداية ونقطة الوصول.
  via-line: امشِ بإصبعك من البداية. ما أول قطعة تقابلها قبل نقطة الوصول؟
  missing: بقي شيء لم تجده.
  extra: اخترت نقطة غير صحيحة.
  more-moves: تحتاج إلى نقلات أكثر.
  fewer-moves: هناك طريق أقصر.
  has-route: هناك طريق. واصل البحث!
  no-route: جرّب طريقك مرة أخرى. هل كل نقلة فيه ممكنة؟
  find-piece: انظر إلى الرمز على كل قطعة، وإلى لونها.
  find-home: الأحمر يبدأ تحت، والأسود فوق. اليمين مثل اليسار.
  find-palace: ابحث عن مربع فيه خطان مائلان. عُدّ نقاط زواياه وجوانبه أيضًا.
  captures: جرّب القطع واحدة واحدة. ماذا تأسر كل قطعة؟
  protectors: تخيّل أنها من الفريق الآخر. من يستطيع أسرها؟
  read: "ابحث عن القطعة أولًا. ثم انظر: في أي اتجاه تمشي؟ وإلى أين؟"
  tour: جرّب النجوم بترتيب آخر. قف على النجمة، فالمرور فوقها لا يكفي.

slip:
  result: الإجابة «{answer}»، وليست «{given}».
  reason: السبب «{answer}»، وليس «{given}».
  via-diagonal: نظرت إلى النقطة المائلة. الساق هي {answer}.
  via: "{name}: {answer}، وليس {given}."
  not-given: "نسيت هذا: {answer}."
  missing: "نسيت: {points}."
  extra: "ليست هذه: {points}."
  marked: "الإجابة الصحيحة: {answer}."
  unanswered: "لم تُجب هنا. الإجابة الصحيحة: {answer}."

belief:
  ignores-leg: نسيان ساق الحصان
  own-piece-never-blocks: الظن أن قطعة من فريقنا لا تسد الساق
  enemy-never-blocks: الظن أن قطعة الفريق الآخر لا تسد الساق
  diagonal-leg: الظن أن الساق هي النقطة المائلة
  any-neighbour-blocks: الظن أن سد ساق واحدة يمنع كل النقلات
  nearby-piece-blocks: الظن أن كل قطعة قريبة توقف الحصان
  horse-moves-like-elephant: الظن أن الحصان يمشي مثل الفيل أيضًا
  horse-stops-at-river: الظن أن الحصان لا يعبر النهر
  lands-on-friend: الظن أننا نأسر قطعة من فريقنا
  ignores-eye: نسيان عين الفيل
  elephant-crosses-river: نسيان أن الفيل لا يعبر النهر
  chariot-jumps: الظن أن العربة تقفز
  cannon-needs-no-screen: نسيان حاجز المدفع
  cannon-jumps-to-empty: الظن أن المدفع يقفز إلى نقطة فارغة
  cannon-any-screens: الظن أن المدفع يقفز فوق أكثر من حاجز
  soldier-retreats: نسيان أن الجندي لا يرجع
  soldier-early-sideways: الظن أن الجندي يمشي إلى الجانب قبل النهر
  ignores-palace: نسيان حدود القصر

advice:
  ignores-leg: انظر إلى الساق أولًا! إذا كانت عليها قطعة، فلا يمر الحصان.
  own-piece-never-blocks: قطعة من فريقك تسد الساق أيضًا.
  enemy-never-blocks: قطعة الفريق الآخر تسد الساق أيضًا. الحصان يأسر على نقطة الوصول فقط.
  diagonal-leg: الساق ليست النقطة المائلة. هي على بعد خطوة مستقيمة، في الاتجاه الأطول من النقلة.
  any-neighbour-blocks: لكل نقلة ساق واحدة. لا تهم قطعة على ساق أخرى.
  nearby-piece-blocks: ليست كل قطعة قريبة توقف الحصان. انظر إلى ساق هذه النقلة فقط.
  horse-moves-like-elephant: يمشي الحصان خطوتين في اتجاه، وخطوة في الاتجاه الآخر. خطوتان وخطوتان حركة الفيل.
  horse-stops-at-river: الحصان يعبر النهر، ويرجع منه أيضًا.
  lands-on-friend: انظر إلى نقطة الوصول! لا نأسر قطعة من فريقنا.
  ignores-eye: انظر إلى العين أولًا! إذا كانت عليها قطعة، فلا يمر الفيل.
  elephant-crosses-river: يبقى الفيل في جهته من النهر.
  chariot-jumps: العربة لا تقفز. إذا كانت في الطريق قطعة، فلا تمر.
  cannon-needs-no-screen: ليأسر المدفع، يقفز فوق قطعة واحدة، اسمها الحاجز.
  cannon-jumps-to-empty: المدفع يقفز ليأسر فقط. وليصل إلى نقطة فارغة يحتاج إلى طريق فارغ.
  cannon-any-screens: يقفز المدفع فوق قطعة واحدة بالضبط، لا فوق قطعتين.
  soldier-retreats: الجندي لا يرجع إلى الخلف أبدًا، ولا حتى ليأسر.
  soldier-early-sideways: يعبر الجندي النهر أولًا، وبعدها يمكنه أن يمشي إلى الجانب.
  ignores-palace: الجنرال والمستشار لا يخرجان من القصر أبدًا.

report:
  title: تقرير الصف
  students: عدد التلاميذ المصحَّح لهم
  average: المتوسط
  score: الدرجة
  misconceptions: أخطاء ننتبه لها
  misconceptions-help: «مرجَّح» يعني نحو تسع فرص من عشر. و«يستحق الاختبار» أقل يقينًا، وأوراق التدريب الإضافي تختبره.
  none-found: لم يظهر نمط متكرر للأخطاء.
  seen-in: "ظهر في: {labels}"
  no-answers: لم تُدخَل أي إجابات.
  results-only: صُحّحت النتائج وحدها، لأن الأسباب لم تُذكر.
  unmarked: "لم تُصحَّح لأن الإجابة غير معروفة: {labels}"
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
  who-needs-help: من يحتاج إلى مساعدة
  likely: مرجَّح
  possible: يستحق الاختبار
  guessing: يبدو أنه يخمّن
  guessing-help: الإجابات لا تتبع قاعدة، أو كلها متشابهة. حلّا رقعة واحدة معًا.
  no-pattern: أخطاء أو فراغات كثيرة، بلا نمط
  handed-nothing: لم يسلّم شيئًا
  doing-well: لا يحتاج إلى مساعدة هذه المرة
  seen-earlier: ظهر في أوراق سابقة
  reteach: أعد شرحه غدًا
  other-ideas: الأفكار الأخرى
  topics-help: تذكر الخانة الأسئلة التي أخطأ فيها الطفل، بأرقامها في ورقته.
  also: وأيضًا
  your-board: سؤال أخطأت فيه
  state-not-given: لم تُسلَّم له
  state-not-marked: لم تُصحَّح بعد
  state-unfinished: غير مكتملة
  state-blank: فارغة
  unfinished-help: بعض إجاباتهم غير معروفة، فلا يدخلون في المتوسط.
  out-of: "من"
  not-shown-now: "ومنهم من ظهر عنده في أوراق سابقة فقط"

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
  rules-standard: "القواعد: القياسية. لا تجوز نقلة تترك جنرالها معرّضًا للأسر، ومن لا نقلة قانونية له يخسر. تنتهي اللعبة بتكرار الوضع ثلاث مرات أو بعد 400 نقلة. لا يُحكم في المطاردة الدائمة."
  to-move: الدور على {side}.
  in-check: "{side} تحت الكش!"
  not-in-check: "{side} ليس تحت الكش."
  checked-by: "{piece} على {from} يعطي كشًا."
  ways-out: "طرق النجاة: {moves}."
  exposed: بعد هذه النقلة يستطيع {piece} على {from} أسر الجنرال.
  is-legal: هذه النقلة قانونية.
  checkmate: كش مات. فاز {side}.
  stalemate: "خنق: لا نقلة لدى {loser}، ففاز {side}."
  perpetual-check: ظلّ {loser} يكرّر الكش، ففاز {side}.
  repetition: "تعادل: تكرّر الوضع نفسه ثلاث مرات."
  out-of-moves: "تعادل: نفدت النقلات."
  goal: فاز {side}!
  going-on: لم تنتهِ اللعبة.
  repeated: تكرّر هذا الوضع مرتين. المرة الثالثة تنهي اللعبة، ومن يكرّر الكش يخسر.
  turns-left: "الأدوار المتبقية: {count}."
  goal-general: ائسر الجنرال.
  goal-mate: اصنع كش مات.
  goal-take-all: ائسر كل قطع الخصم.
  goal-take-one: كن أول من يأسر قطعة.
  goal-take: كن أول من يأسر {count} قطع.
  goal-far-rank: أوصل قطعة إلى آخر الرقعة.
  goal-stars: اهبط على {count} نجوم.
  goal-hold-out: اصمد {count} دورًا.
  or: "أو:"
  to-win: للفوز
  set-up: رتّب الرقعة هكذا.
  coins: ضع قطعة نقود على كل نجمة. من يهبط عليها يأخذها.
  first: يبدأ {side}، ثم تتناوبان. من لا يستطيع التحرك يخسر.
  no-facing: لا يجوز أن يتواجه الجنرالان.
  no-exposing: لا يجوز أن تترك جنرالك تحت الكش.
  limit: بعد {count} دورًا لكل لاعب تنتهي بالتعادل.
  plays: يلعب {side} {move}.
  type-move: اكتب نقلة مثل {move}. اكتب undo للتراجع أو q للتوقف.

question-kind:
  candidates: شكل النقلة فقط
  destinations: النقاط الممكنة
  attackers: القطع المهاجمة
  block: منع نقلة
  route: عدّ النقلات
  find: البحث عن القطع والنقاط
  captures: ما يمكن أسره
  protectors: من يحمي القطعة
  read: قراءة نقلة
  tour: جمع النجوم

table:
  student: الاسم
  id: رقم التلميذ
  sheet: النسخة
  code: رمز الورقة
  wrong: الأخطاء

review:
  title: إجابات تحتاج إلى مراجعة
  read: النسخ المقروءة
  doubtful: الإجابات غير المؤكدة
  no-doubts: كل الإجابات المقروءة واضحة.
  open-table: افتح {table}.
  no-table: "للحصول على جدول الإجابات، أعد المسح مع الخيار \u2066--out\u2069."
  help: مكان كل إجابة أدناه علامة استفهام في الجدول. اكتب بدلها ما قصده التلميذ، أو أفرغ الخانة إن لم يُجب. ما تتركه بعلامة استفهام لا يُحسب في الدرجة.
  cell: الصف {row}، تحت {label}
  type-move: اكتب «{yes}» أو «{no}».
  type-number: اكتب العدد، أو «{none}».
  type-points: اكتب النقاط، مثل «{points}»، أو «{none}».
  differ: صور هذه الصفحة غير متطابقة.
  photocopies: "لعلها نسخ مصوّرة من صفحة واحدة، ولا يمكن التمييز بينها. اطبع نسخة لكل تلميذ:"
  in-file: "{file}، الصفحة {page}"
  missing: صفحات ناقصة
  missing-help: مكان أسئلتها علامات استفهام في الجدول. أضف هذه الصفحات وأعد المسح، أو اكتب الإجابات.
  page: "الصفحة {page}: {labels}"
  unseen: تلاميذ لم تُقرأ لهم أي صفحة
  unnamed: نسخ بلا اسم
  unnamed-help: في الجدول اسم النسخة بدل اسم التلميذ. اكتب اسم التلميذ مكانه.
  unread: ما لم يُقرأ
  blank: صفحات فارغة. ظهر الورقة لا يحتاج إلى شيء.
  no-code: تعذّرت قراءة رمز الاستجابة السريعة. إن كانت ورقة عمل فصوّرها من جديد كاملة وواضحة وبإضاءة متساوية.
  newer: طُبعت بإصدار أحدث من البرنامج. امسحها بذلك الإصدار.
  other-sheet: من ورقة عمل أخرى. امسحها مع الورقة التي طُبعت منها.
  other-copy: الأسئلة نفسها، لكنها ليست نسخة أحد في هذا الفصل. امسحها مع فصلها.
  not-aligned: تعذّر تحديد الرقع والمربعات بدقة. صوّرها من جديد مستوية وواضحة، مع ظهور علامات الزوايا الأربع.
  bad-file: تعذّر فتح هذا الملف على أنه صورة.

idea:
  friend-on-leg: قطعة من فريقه على الساق
  enemy-on-leg: قطعة خصم على الساق
  other-leg: قطعة على ساق أخرى
  diagonal: قطعة بجانبه على القطر
  two-and-two: الحركة مثل الفيل
  river: عبور النهر

progress:
  title: التقدّم
  new: جديد
  persisting: مستمر
  overcome: تم تجاوزه
  away: لا إجابات
  left: غادر
  help: لا يُعلَّم الخطأ إلا في الأسابيع التي اختبرته أوراقها.
  nothing-yet: لم تُسجَّل أي إجابات بعد.
  family: إلى الأسرة
  scores: أسبوعًا بعد أسبوع
  learnt: كان صعبًا وصار مفهومًا
  practise: للتدرّب معًا في البيت
  practise-help: توحي الإجابات بأن هذا لم يتضح بعد. رتّبوا الرقعة واطلبوا من طفلكم أن يشرحها.
  nothing-to-practise: لا تُظهر الإجابات سوء فهم نحن واثقون منه.
  right-of: "الصحيح: {right} من {count}"
  can-do: "ما يستطيع طفلك فعله"
  best-so-far: "أفضل ما أنجزه حتى الآن"
  try-this: "أكثر الأخطاء كانت في أسئلة كهذا. رتّبا الرقعة وحرّكا القطعة معًا، ودع طفلك يشرح لماذا تستطيع الذهاب أو لا تستطيع."

book:
  contents: المحتويات
  chapter: الفصل {number}
  exercises: التمارين
  page: الصفحة
  answers: الإجابات
  reading: كيف تقرأ الرقعة
