# Vietnamese. Model-written; no native speaker has read it.

join:
  list: ", "
  sentences: " "
  pair: "{name}: {value}"
  aside: "{text} ({aside})"

kind:
  general: Tướng
  advisor: Sĩ
  elephant: Tượng
  horse: Mã
  chariot: Xe
  cannon: Pháo
  soldier: Tốt

red:
  side: Đỏ
  general: Tướng đỏ
  advisor: Sĩ đỏ
  elephant: Tượng đỏ
  horse: Mã đỏ
  chariot: Xe đỏ
  cannon: Pháo đỏ
  soldier: Tốt đỏ

black:
  side: Đen
  general: Tướng đen
  advisor: Sĩ đen
  elephant: Tượng đen
  horse: Mã đen
  chariot: Xe đen
  cannon: Pháo đen
  soldier: Tốt đen

shape:
  general: Tướng đi một bước lên, xuống hoặc sang ngang, không đi chéo.
  advisor: Sĩ đi chéo một bước.
  elephant: Tượng đi chéo đúng hai bước.
  horse: Mã đi thẳng một bước, rồi chéo ra ngoài một bước.
  chariot: Xe đi theo một đường thẳng.
  cannon: Pháo đi theo một đường thẳng.
  soldier: Tốt đi từng bước một, không đi chéo.

reason:
  clear: điểm trống
  capture: ăn quân
  off-board: ra ngoài bàn cờ
  wrong-shape: sai cách đi
  soldier-backward: đi lùi
  leaves-palace: ra khỏi cung
  crosses-river: qua sông
  soldier-sideways: đi ngang quá sớm
  leg-blocked: cản chân mã
  eye-blocked: cản mắt tượng
  path-blocked: bị chắn đường
  no-screen: thiếu ngòi
  too-many-screens: thừa ngòi
  friendly-destination: trùng quân mình
  no-piece: không có quân đi

answer:
  "yes": Được
  "no": Không
  pass: đạt
  fail: không đạt
  none: không có
  cannot: Không đến được
  no-points: None

via:
  horse: Chân mã
  elephant: Mắt tượng
  line: Quân đầu tiên ở giữa

why:
  clear-step: "{kind} đi đến {to}, điểm này trống."
  clear-horse: Chân mã {via} trống, và {to} cũng trống.
  clear-elephant: Mắt tượng {via} trống, và {to} cũng trống.
  clear-line: Không có quân nào chắn đường, và {to} trống.
  capture-step: "{kind} đi đến {to} và ăn {target}."
  capture-horse: Chân mã {via} trống, nên Mã ăn {target} ở {to}.
  capture-elephant: Mắt tượng {via} trống, nên Tượng ăn {target} ở {to}.
  capture-line: Không có quân nào chắn đường, nên Xe ăn {target} ở {to}.
  capture-screen: "{blocker} ở {via} là ngòi duy nhất, nên Pháo ăn {target} ở {to}."
  off-board: Nước này đi ra ngoài bàn cờ.
  wrong-shape: Quân này không đi như vậy.
  stays: Đứng yên ở {from} không phải là một nước đi.
  soldier-backward: Tốt không bao giờ đi lùi.
  leaves-palace: "{kind} phải ở trong cung, mà {to} nằm ngoài cung."
  crosses-river: Tượng không bao giờ qua sông, mà {to} ở bên kia sông.
  soldier-sideways: Tốt này chưa qua sông, nên chỉ được đi thẳng về phía trước.
  leg-blocked: "{blocker} ở {via} cản chân mã."
  eye-blocked: "{blocker} ở {via} cản mắt tượng."
  path-blocked: "{blocker} ở {via} chắn đường, mà Xe không nhảy được."
  path-blocked-cannon: "{blocker} ở {via} chắn đường. Pháo chỉ nhảy khi ăn quân."
  no-screen: Pháo phải nhảy qua một quân mới ăn được, mà giữa {from} và {to} không có quân nào.
  too-many-screens: Pháo nhảy qua đúng một quân để ăn. Giữa {from} và {to} có {count} quân.
  friendly-destination: "{target} ở {to} là quân cùng bên, mà không bao giờ được ăn quân mình."
  no-piece: Ở {from} không có quân nào để đi.
  candidates: Các điểm này đúng cách đi và nằm trong bàn cờ.
  no-enemies: Bên kia không có quân nào ở đây.
  block-horse: Chân mã là {via}. Quân bên nào đứng ở đó cũng cản Mã.
  block-elephant: Mắt tượng là {via}. Quân bên nào đứng ở đó cũng cản Tượng.
  block-line: Quân đứng ở bất kỳ điểm nào giữa {from} và {to} cũng sẽ chắn đường.
  block-screen: Thêm một quân giữa {from} và {to} thì sẽ thành hai ngòi.
  block-none: Trên đường đi không có điểm trống, nên không gì cản được nước này.
  route: "Một đường ngắn nhất: {route}."
  route-here: Quân đã ở đó rồi.
  route-none: "{piece} đi thế nào cũng không đến được {to}."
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
  proposal: "{piece} đi nước này được không?"
  proposals: "{piece} đi từng nước sau được không? Lần nào cũng bắt đầu từ hình này."
  any-proposal: Nước này đi được không?
  any-proposals: Từng nước sau đi được không? Lần nào cũng bắt đầu từ hình này.
  candidates: Nếu không có gì cản, {piece} ở {from} đi một nước đến được những điểm nào trên bàn cờ?
  destinations: "{piece} ở {from} đi một nước đến được những đâu?"
  attackers: Những quân nào ăn được {piece} ở {from}?
  block: "{piece} đi được nước này: {move}. Đặt thêm một quân vào những điểm trống nào trên đường đi thì cản được nó?"
  route: "{piece} đi từ {from} đến {to} cần ít nhất mấy nước? Các quân khác đứng yên, và chỉ nước cuối mới được ăn quân."
  after: "Đã đi: {moves}. Hình vẽ là thế cờ sau đó."
  short-proposals: Đến đó được không?
  short-candidates: Khoanh các điểm đúng cách đi.
  short-destinations: Khoanh các điểm đến được.
  short-attackers: Khoanh các quân ăn được nó.
  short-block: Khoanh chỗ đặt quân để cản nó.
  short-route: Ít nhất mấy nước?
  why: Vì sao?
  points: Các điểm
  moves: Số nước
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
  piece-on: "{piece} ở {point}"
  by: "từ {from}: {steps}"
  left: sang trái {count}
  right: sang phải {count}
  up: lên {count}
  down: xuống {count}

alt:
  board: "Bàn cờ tướng, bên Đỏ ở dưới. Các quân: {pieces}."
  marked: "Đánh dấu: {marks}."
  answer: "Đáp án: {answer}."
  stars: "Stars: {points}."

record:
  exercise: Bài {id}
  pieces: Các quân
  orientation: Bên Đỏ ở dưới. Các cột từ a đến i tính từ trái sang, các hàng từ 0 đến 9 tính từ dưới lên.
  start: Các quân ban đầu
  played: Đã đi trước đó
  later: Thế cờ sau đó, kiểm tra lại từ đầu
  proposal: Nước đi
  board: Đặt được trong bàn cờ?
  shape: Đến được theo cách đi của quân?
  zone: Đi được theo luật cung và sông?
  path: Chân mã, mắt tượng hoặc các điểm ở giữa
  path-horse: Chân mã
  path-elephant: Mắt tượng
  path-line: Các điểm ở giữa
  destination: Điểm đến
  result: Kết quả cục bộ
  reason: Lý do
  answer: Đáp án
  empty: trống
  friendly: quân mình
  enemy: quân đối phương
  skipped: không kiểm tra
  needs: Muốn kết luận đầy đủ, còn phải xét phần còn lại của thế cờ, lượt đi và sự an toàn của hai Tướng.
  missing: Tướng còn thiếu
  footer: Đạt kiểm tra cục bộ không có nghĩa là nước đi hợp lệ, an toàn hay sẽ thắng.

page:
  untitled: Cách đi các quân cờ
  name: Họ tên
  date: Ngày
  key: Đáp án
  code: Mã phiếu
  legend: Các quân
  example: Ví dụ
  lesson: Bài học
  sources: Nơi đọc luật cờ
  teaching-positions: Đây là các thế cờ để dạy học, không phải biên bản ván đấu.
  footer: Ở đây chỉ kiểm tra cách đi quân, không xét chiếu tướng, lượt đi hoặc nước đi tốt hay xấu.
  mark-mover: quân được hỏi
  mark-target: điểm đến
  mark-via: chân mã hoặc mắt tượng trống
  mark-blocker: quân cản
  grid: Bảng chấm bài
  grid-help: Trong bảng trả lời, ở cột “Câu sai” (wrong), hãy nhập số hiệu các câu mỗi học sinh làm sai, hoặc “không có”.
  student: Học sinh
  own-position: Thế cờ em tự xếp
  mark-star: star to land on

title:
  general: Quân Tướng
  advisor: Quân Sĩ
  elephant: Quân Tượng
  horse: Quân Mã
  chariot: Quân Xe
  cannon: Quân Pháo
  soldier: Quân Tốt

rule:
  general: Tướng đi một bước lên, xuống hoặc sang ngang, và không bao giờ ra khỏi **cung**.
  advisor: Sĩ đi chéo một bước, và không bao giờ ra khỏi **cung**.
  elephant: Tượng đi chéo hai bước, và không bao giờ qua sông. Điểm ở giữa, gọi là **mắt tượng**, phải trống.
  horse: Mã đi thẳng một bước, rồi chéo ra ngoài một bước. Điểm đầu tiên, gọi là **chân mã**, phải trống.
  chariot: Xe đi theo một đường thẳng, bao xa cũng được, và không bao giờ nhảy qua quân.
  cannon: Pháo đi như Xe. Muốn ăn quân, Pháo phải nhảy qua đúng một quân, gọi là **ngòi**.
  soldier: Tốt tiến một bước về phía trước. Sau khi qua **sông**, Tốt còn được đi ngang.

practice:
  title: Luyện tập
  question: Câu {number} trên {count}
  questions: Các câu hỏi
  board: Bàn cờ. Dùng các phím mũi tên để di chuyển, và phím xuống dòng để chọn điểm.
  tap-points: Chạm vào các điểm trên bàn cờ.
  tap-via: Chạm vào điểm đó trên bàn cờ.
  choose: Em hãy trả lời đủ các phần trước.
  check: Kiểm tra
  next: Tiếp
  right: Đúng rồi!
  right-second: Lần này đúng rồi!
  try-again: Chưa đúng. Thử lại nhé.
  wrong: Chưa đúng rồi.
  explore: Giờ hãy chạm vào điểm bất kỳ để xem vì sao.
  score: "Điểm: {score} trên {count}"
  my-score: Điểm của em
  first-tries: Điểm chỉ tính lần trả lời đầu tiên.
  save: Lưu bài để nộp cho thầy cô
  saved: Đã lưu. Em hãy gửi tệp cho thầy cô.
  name-needed: Em hãy nhập họ tên trước.
  restart: Làm lại
  restart-confirm: Xóa các câu trả lời và làm lại?
  needs-script: Hãy mở tệp này bằng trình duyệt để luyện tập.
  type-result: Gõ “Được” hoặc “Không”.
  type-reason: "Thêm số của lý do: {reasons}."
  type-via: "{name}: thêm điểm đó, hoặc “không có”."
  type-points: Gõ các điểm, ví dụ b2 c1, hoặc “không có”.
  type-moves: Gõ một số, hoặc “không có” nếu không đến được.
  type-quit: Gõ q để dừng.
  unreadable: Mình chưa hiểu câu trả lời này.
  point-blocks: Quân đứng ở {point} sẽ cản nước này.
  point-harmless: Quân đứng ở {point} sẽ không cản đường.
  point-taken: "{point} không phải là điểm trống trên đường đi."
  point-holds: The {piece} is on {point}.
  point-empty: No piece is on {point}.
  point-home: The {piece} starts on {point}.
  point-not-home: The {piece} does not start on {point}.
  point-in-palace: "{point} is in {side}'s palace."
  point-outside-palace: "{point} is not in {side}'s palace."
  point-own: The {piece} on {point} is on the same side.
  point-other-side: The {piece} on {point} is on the other side.
  point-not-read: This move does not end on {point}.
  point-unreached: "Không quân nào của {side} đi một nước tới được {point}."

hint:
  general: Đếm số bước, nhớ ở trong cung, rồi xem quân nào đứng ở điểm đến.
  advisor: Kiểm tra bước chéo, nhớ ở trong cung, rồi xem quân nào đứng ở điểm đến.
  elephant: Kiểm tra cách đi và sông. Rồi nhìn mắt tượng ở giữa và điểm đến.
  horse: Kiểm tra cách đi. Rồi tìm chân mã, sát bên Mã theo chiều dài của nước đi. Cuối cùng, nhìn điểm đến.
  chariot: Dò ngón tay theo đường đi. Có gì chắn đường không? Quân nào đứng ở điểm đến?
  cannon: Đếm các quân ở giữa. Khi Pháo đi thì không được có quân nào, khi ăn quân đối phương thì cần đúng một quân.
  soldier: Phía trước của Tốt này là hướng nào? Nó qua sông chưa? Quân nào đứng ở điểm đến?
  no-piece: Hãy nhìn điểm xuất phát của nước đi.
  reason: Hãy xem lại lý do.
  via-horse: Chân mã nằm thẳng hàng sát bên Mã, theo chiều dài của nước đi.
  via-elephant: Mắt tượng nằm chính giữa điểm xuất phát và điểm đến.
  via-line: Dò theo đường đi từ điểm xuất phát, và dừng ở quân đầu tiên gặp trước điểm đến.
  missing: Vẫn còn thiếu.
  extra: Có một điểm em chọn chưa đúng.
  more-moves: Cần nhiều nước hơn thế.
  fewer-moves: Có đường ngắn hơn.
  has-route: Có đường đi đấy. Tìm tiếp nhé!
  no-route: Dò lại đường của em. Có thật là nước nào cũng đi được không?
  find-piece: Look at the character on each piece, and at its colour.
  find-home: Red starts at the bottom and Black at the top. Left and right are the same.
  find-palace: Look for the box with a cross in it. Count its corners and its sides too.
  captures: Try each piece in turn. What can it reach?
  protectors: Pretend that it is an enemy. Who could capture it?
  read: Find the piece first. Then see which way it goes, and how far.
  tour: Try the stars in another order. Passing over a star does not count.

slip:
  result: Đáp án là “{answer}”, không phải “{given}”.
  reason: Lý do là “{answer}”, không phải “{given}”.
  via-diagonal: Em đang nhìn điểm chéo; chân mã là {answer}.
  via: "{name}: {answer}, không phải {given}."
  not-given: "Câu trả lời còn thiếu một phần: {answer}."
  missing: "Còn thiếu: {points}."
  extra: "Chọn thừa: {points}."
  marked: "Bị chấm sai. Đáp án: {answer}."
  unanswered: "Chưa trả lời. Đáp án: {answer}."

belief:
  ignores-leg: Không gì cản được Mã
  own-piece-never-blocks: Chỉ quân đối phương mới cản chân mã
  enemy-never-blocks: Chỉ quân mình mới cản chân mã
  diagonal-leg: Chân mã là điểm chéo sát bên
  any-neighbour-blocks: Bị cản một chân là Mã không đi được nước nào
  nearby-piece-blocks: Quân nào ở gần cũng cản Mã
  horse-moves-like-elephant: Mã cũng đi được 2+2
  horse-stops-at-river: Mã không qua sông được
  lands-on-friend: Có thể ăn quân mình
  ignores-eye: Không gì cản được Tượng
  elephant-crosses-river: Tượng qua sông được
  chariot-jumps: Xe nhảy qua quân được
  cannon-needs-no-screen: Pháo ăn quân không cần ngòi
  cannon-jumps-to-empty: Pháo nhảy đến điểm trống được
  cannon-any-screens: Bao nhiêu ngòi cũng được
  soldier-retreats: Tốt đi lùi được
  soldier-early-sideways: Tốt chưa qua sông cũng đi ngang được
  ignores-palace: Tướng hoặc Sĩ ra khỏi cung được

advice:
  ignores-leg: Mã không nhảy qua quân được. Hễ có quân đứng ở chân mã là nước đó bị cản.
  own-piece-never-blocks: Quân mình đứng ở chân mã cũng cản Mã, giống như quân đối phương.
  enemy-never-blocks: Quân đối phương đứng ở chân mã cũng cản Mã. Mã chỉ ăn quân ở điểm đến.
  diagonal-leg: Chân mã không phải điểm chéo. Nó nằm thẳng hàng sát bên Mã, theo chiều dài của nước đi.
  any-neighbour-blocks: Mỗi nước đi chỉ có một chân mã. Quân đứng ở chân khác thì không sao.
  nearby-piece-blocks: Đứng gần chưa chắc đã cản. Chỉ quân đứng đúng chân mã của nước này mới cản Mã.
  horse-moves-like-elephant: Mã đi hai bước theo chiều này và một bước theo chiều kia. Hai và hai là cách đi của Tượng.
  horse-stops-at-river: Mã qua sông thoải mái, cả đi lẫn về.
  lands-on-friend: Hãy nhìn điểm đến. Không bao giờ được ăn quân mình.
  ignores-eye: Tượng không nhảy qua quân được. Điểm ở giữa nước đi phải trống.
  elephant-crosses-river: Tượng luôn ở bên sông của mình.
  chariot-jumps: Xe không nhảy qua quân được. Mọi điểm trước điểm đến đều phải trống.
  cannon-needs-no-screen: Pháo chỉ ăn được khi nhảy qua một quân, gọi là ngòi.
  cannon-jumps-to-empty: Pháo chỉ nhảy khi ăn quân. Muốn đến điểm trống thì đường đi phải thông.
  cannon-any-screens: Pháo nhảy qua đúng một quân. Hai quân là quá nhiều.
  soldier-retreats: Tốt không bao giờ đi lùi, kể cả để ăn quân.
  soldier-early-sideways: Tốt chỉ được đi ngang sau khi đã qua sông.
  ignores-palace: Tướng và Sĩ không bao giờ ra khỏi cung.

report:
  title: Báo cáo của lớp
  students: Số học sinh đã chấm
  average: Trung bình
  score: Điểm
  misconceptions: Những cách hiểu sai
  misconceptions-help: Số học sinh có câu trả lời khớp với từng cách hiểu sai. Chỉ nêu cách hiểu nào giải thích được ít nhất hai câu trả lời.
  none-found: Không thấy lỗi sai nào có quy luật.
  seen-in: "Gặp ở: {labels}"
  no-answers: Chưa nhập câu trả lời nào.
  results-only: Chỉ chấm theo kết quả, vì không có lý do nào được ghi.
  grid: Học sinh theo từng nội dung
  grid-help: Mỗi cột là một nội dung, dù nó nằm ở đâu trên phiếu của học sinh.
  cell-right: đúng
  cell-part: đúng một phần
  cell-wrong: sai
  cell-empty: chưa trả lời
  right-count: Đúng hoàn toàn
  most-missed: Những nội dung sai nhiều nhất
  missed-by: "{missed} trên {count} em chưa làm đúng"
  slips: Phiếu nhận xét mang về nhà
  all-right: Đúng hết. Giỏi lắm!
  remember: Ghi nhớ
  look-again: Xem lại
  follow-up: Luyện thêm

game:
  rules: "Luật: ăn Tướng đối phương. Hai bên đi luân phiên, hai Tướng không được đối mặt, và sau 400 nước mà chưa Tướng nào bị ăn thì hòa. Không xét chiếu bí, hết nước đi và lặp nước."
  heading: Ván {number}
  played: "Số nước đã đi: {count}."
  red-wins: Bên Đỏ đã ăn Tướng.
  black-wins: Bên Đen đã ăn Tướng.
  draw: Hòa, sau 400 nước.
  unfinished: Không Tướng nào bị ăn.
  refused: Nước thứ {number} (lượt {turn}, bên {side}), {move}, không được chấp nhận.
  wrong-turn: Đang là lượt bên {side}, mà đây là quân của bên kia.
  generals-facing: Sau nước này, hai Tướng sẽ đối mặt trên cùng một cột, không có quân nào ở giữa.
  game-over: Ván cờ đã kết thúc rồi.
  general-exposed: Nước thứ {number}, {move}, để Tướng của mình có thể bị ăn. Luật thi đấu cấm điều đó.

question-kind:
  candidates: chỉ xét cách đi
  destinations: đi được đến đâu
  attackers: quân nào ăn được
  block: cản một nước đi
  route: đếm số nước
  find: finding pieces and points
  captures: what can be captured
  protectors: who protects it
  read: reading a move
  tour: collecting stars

table:
  student: Họ tên
  id: Mã học sinh
  sheet: Số phiếu
  code: Mã phiếu
  wrong: Câu sai
