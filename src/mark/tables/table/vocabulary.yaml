# What schools write in their tables, with | between. Letter case, spaces and punctuation do not
# count. Each catalog's `table` words are added. A word that is missing here leads to a question.

# Headings
name: name|names|student name|students name|full name|name of student|pupil name|child name|childs name|learner name|your name|姓名|名字|学生姓名|學生姓名|名单|名單|tên|họ tên|họ và tên|tên học sinh|họ tên học sinh|họ và tên học sinh|الاسم|اسم|اسم الطالب|اسم الطالبة|اسم التلميذ|الاسم الكامل|الاسم الثلاثي|nombre|nombres|nombre completo|nombre y apellidos|apellidos y nombre|apellidos y nombres|nombre del alumno|nom|noms|nom complet|nom et prénom|nom de l élève|nome|nome completo|nome do aluno|namen|vor und nachname
student: student|students|pupil|pupils|learner|learners|child|children|kid|kids|player|players|member|members|participant|participants|学生|學生|学员|學員|học sinh|học viên|الطالب|الطالبة|التلميذ|الطلاب|alumno|alumna|alumnos|estudiante|estudiantes|élève|élèves|eleve|aluno|aluna|alunos|estudante|schüler|schülerin|schüler in
given: first name|first names|given name|given names|forename|forenames|first|legal forename|legal first name|student first name|名|الاسم الأول|الاسم الشخصي|prénom|prénoms|prenom|primer nombre|primeiro nome|nome próprio|vorname|vornamen
middle: middle name|middle names|middle|tên đệm|đệm|tên lót|اسم الأب|اسم الجد
family: last name|family name|surname|last|legal surname|legal last name|student last name|姓|姓氏|họ|họ đệm|họ lót|họ và tên đệm|họ và đệm|họ và chữ lót|họ và tên lót|اسم العائلة|اللقب|الاسم الأخير|الاسم العائلي|النسب|apellido|apellidos|nom de famille|sobrenome|apelido|apelidos|cognome|nachname|familienname
id: id|student id|pupil id|id number|student number|student no|pupil number|admission number|admission no|adm no|roll no|roll number|adno|upn|sis user id|学号|學號|座号|座號|学籍号|mã hs|mã học sinh|mã số|mshs|mssv|رقم الطالب|رقم التلميذ|الرقم المدرسي|رقم الهوية|sid|sis id|student code|matrícula|matricula|matricule|identifiant|schülernummer
serial: no|nr|num|number|s/n|sn|序号|序號|编号|編號|stt|tt|số thứ tự|م|الرقم|رقم|número|numéro|nummer
sheet: sheet
code: code
wrong: wrong|wrong answers|wrong questions|incorrect|mistakes|错题|錯題|错题号|錯題號|错误题号|câu sai|các câu sai|الأخطاء
other: class|group|section|year|grade|form|gender|sex|email|email address|date|date of birth|dob|timestamp|role|teacher|school|班级|班級|年级|年級|性别|性別|lớp|ngày sinh|giới tính|الصف|الفصل|clase|curso|grupo|classe|turma|klasse|sexo|sexe|geschlecht|fecha de nacimiento|date de naissance|data de nascimento|geburtsdatum
remarks: note|notes|comment|comments|remark|remarks|备注|備註|ghi chú|ملاحظات

# Inside a longer heading: what makes it one of names, and what makes them someone else's.
of-names: name|姓名|名字|tên|اسم
of-students: student|students|pupil|pupils|child|learner|legal|s
# A whole name when alone, and one part of it beside the other.
plain-name: name|tên|名字|الاسم|nombre|nombres|nom|noms|nome
called: chosen|preferred
of-others: parent|parents|guardian|mother|father|teacher|coach|tutor|contact|user|login|school|class|course|section|group|team|file|tournament|家长|家長|父|母|监护|監護|教师|教師|老师|老師|导师|導師|phụ huynh|cha|mẹ|giáo viên|lớp|trường|đăng nhập|ولي|الأم|المعلم|المدرسة|المستخدم

# Rows that are no student's. A row may start with a summary's or a signature's word, or with one that
# is also a name; `nobody` is a whole cell.
summary: total|totals|subtotal|grand total|average|median|highest|lowest|most missed|points possible|max points|out of|printed|exported|generated|boys|girls|合计|合計|总计|總計|小计|小計|总人数|總人數|人数|人數|平均|平均分|最高分|最低分|男生|女生|组|組|以下空白|备注|備註|tổng số|tổng cộng|sĩ số|ghi chú|المجموع|الإجمالي|المتوسط|عدد
signature: prepared by|signature|signed|teacher|principal|制表|制表人|班主任|导师|導師|校长|校長|giáo viên|gvcn|người lập|hiệu trưởng|مدير|مديرة|المعلم|المعلمة
also-names: sum|count|mean|page|tổng|trung bình
nobody: date|points|example|answer key|test student|student test
title: class|roster|register|club|list|名单|名單|名册|名冊|danh sách|lớp|قائمة
no-id: n/a|none|null|nil|tbd|tbc|unknown|无|無|暂无|không có|chưa có|لا يوجد
gender: m|f|male|female|boy|girl|男|女|nam|nữ|ذكر|أنثى

# Under `wrong`, and around a question's label.
all-right: all right|all correct|none wrong|no mistakes|nil|full marks|perfect|全对|全對|全部正确|全部正確|满分|滿分|đúng hết|đúng cả|tất cả đúng|لا يوجد|لا شيء|الكل صحيح|كلها صحيحة
all-wrong: all wrong|全错|全錯|sai hết|الكل خطأ
absent: absent|abs|away|sick|ill|excused|not here|not handed in|缺席|缺考|缺勤|缺|请假|請假|病假|事假|未交|没交|沒交|缺交|vắng|vắng mặt|nghỉ|nghỉ học|không nộp|غائب|غائبة|غياب
counts: mistakes|incorrect|wrong answers
question: questions|question|#|exercise|q|ex|第|题|題|câu|bài|السؤال|سؤال|س
