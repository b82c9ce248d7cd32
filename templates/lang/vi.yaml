# Vietnamese. Model-written; no native speaker has read it.

join:
  list: ", "
  sentences: " "
  pair: "{name}: {value}"
  aside: "{text} ({aside})"
  and: " và "
  or: " hoặc "

kind:
  general: Tướng
  advisor: Sĩ
  elephant: Tượng
  horse: Mã
  chariot: Xe
  cannon: Pháo
  soldier: Tốt
  piece: "quân cờ"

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
  clear: đến điểm trống
  capture: ăn quân
  off-board: ra ngoài bàn cờ
  wrong-shape: sai cách đi
  soldier-backward: Tốt không được lùi
  leaves-palace: ra khỏi cung
  crosses-river: Tượng không qua sông
  soldier-sideways: chưa được đi ngang
  leg-blocked: cản chân mã
  eye-blocked: cản mắt tượng
  path-blocked: bị chắn đường
  no-screen: thiếu ngòi
  too-many-screens: nhiều hơn một ngòi
  friendly-destination: vướng quân mình
  no-piece: chẳng có quân để đi
  generals-facing: hai Tướng đối mặt
  general-exposed: Tướng mình bị chiếu

answer:
  "yes": Được
  "no": Không
  pass: đạt
  fail: không đạt
  none: không có
  cannot: Không đến được
  no-points: Không có gì
  can-go: Đi được
  cannot-go: Không đi được

via:
  horse: Chân mã
  elephant: Mắt tượng
  line: Quân đầu tiên ở giữa

why:
  clear-step: "⟨{to}|Điểm đến⟩ còn trống, {kind} đi đến đó được."
  clear-horse: "Chân mã⟨ {via}⟩ không bị cản, và ⟨{to}|điểm đến⟩ còn trống."
  clear-elephant: "Mắt tượng⟨ {via}⟩ không bị cản, và ⟨{to}|điểm đến⟩ còn trống."
  clear-line: "Không ai chắn đường, và ⟨{to}|điểm đến⟩ còn trống."
  capture-step: "{kind} đi một bước và ăn {target}⟨ ở {to}⟩."
  capture-horse: "Chân mã⟨ {via}⟩ không bị cản, nên Mã ăn được {target}⟨ ở {to}⟩."
  capture-elephant: "Mắt tượng⟨ {via}⟩ không bị cản, nên Tượng ăn được {target}⟨ ở {to}⟩."
  capture-line: "Không ai chắn đường, nên Xe ăn được {target}⟨ ở {to}⟩."
  capture-screen: "{blocker}⟨ ở {via}⟩ là ngòi. Pháo nhảy qua ngòi, ăn {target}⟨ ở {to}⟩."
  off-board: Đi thế thì ra ngoài bàn cờ mất rồi.
  wrong-shape: Quân này không đi như vậy.
  stays: "Đứng yên⟨ ở {from}⟩ thì chưa phải là đi."
  soldier-backward: Tốt không được đi lùi.
  leaves-palace: "⟨{to}|Điểm đến⟩ ở ngoài cung. {kind} không được ra khỏi cung."
  crosses-river: "⟨{to}|Điểm đến⟩ ở bên kia sông. Tượng không được qua sông."
  soldier-sideways: Tốt này chưa qua sông, nên chỉ được tiến thôi.
  leg-blocked: "{blocker}⟨ ở {via}⟩ cản chân mã."
  eye-blocked: "{blocker}⟨ ở {via}⟩ cản mắt tượng."
  path-blocked: "{blocker}⟨ ở {via}⟩ chắn đường, mà Xe không nhảy được."
  path-blocked-cannon: "{blocker}⟨ ở {via}⟩ chắn đường. Pháo chỉ nhảy khi ăn quân."
  no-screen: "⟨Giữa {from} và {to}|Ở giữa⟩ không có ngòi. Pháo phải nhảy qua một quân mới ăn được."
  too-many-screens: "⟨Giữa {from} và {to}|Ở giữa⟩ có {count} quân. Pháo chỉ được nhảy qua một quân thôi."
  friendly-destination: "{target} ⟨ở {to}|ở đó⟩ là quân mình. Không được ăn quân mình."
  no-piece: Ở {from} không có quân nào để đi.
  candidates: Các điểm này đúng cách đi và nằm trong bàn cờ.
  no-enemies: Bên kia không có quân nào ở đây.
  block-horse: Chân mã là {via}. Quân bên nào đứng ở đó cũng cản Mã.
  block-elephant: Mắt tượng là {via}. Quân bên nào đứng ở đó cũng cản Tượng.
  block-line: Đặt một quân vào giữa {from} và {to} là chắn được đường.
  block-screen: Thêm một quân giữa {from} và {to} thì sẽ thành hai ngòi.
  block-none: Trên đường không còn điểm trống, nên không cản được.
  route: "Đi thế này là ít nước nhất: {route}."
  route-here: Quân đã ở đó rồi.
  route-none: "{piece} đi thế nào cũng không đến được ⟨{to}|đó⟩."
  find-piece: "{piece} ở đây: {points}."
  find-none: Trên bàn cờ không có {piece}.
  find-home: "Lúc bắt đầu ván cờ, {piece} đứng ở đây: {points}."
  find-palace: Cung của bên {side} là ô vuông có hai đường chéo. Cung có chín điểm.
  no-captures: Bên {side} đi một nước thì chưa ăn được quân nào.
  protects: Nếu quân ở {to} bị ăn, {piece} ở {from} ăn lại được. Thế là bảo vệ.
  no-friends: Ở đây nó không có bạn nào cùng bên.
  no-protectors: Nếu quân ở {to} bị ăn, không ai ăn lại được.
  read: "{move} nghĩa là {piece} đi từ {from} đến {to}."
  tour-none: "{piece} không đến được hết các ngôi sao."
  no-danger: Đi xong, Tướng mình không bị chiếu.
  escape-step: "{piece} tránh đi."
  escape-capture: "{piece} ăn {target} đang chiếu."
  escape-block: "{piece} chặn đường chiếu."
  escape-screen: "{piece} đi chỗ khác, nên Pháo mất ngòi."
  no-escape: Không có cách nào thoát, nên đây là chiếu hết.
  mate: "{piece} đi nước này là chiếu hết."
  mate-hemmed-in: Tướng bị quân mình vây kín, không còn chỗ đi.
  mate-no-help: Không quân nào khác chặn hay ăn được.
  only-check: "Đây chỉ là chiếu. {replier} đi ⟨từ {from} đến {to}|{reply}⟩ là thoát."
  no-check: "{piece} đi nước này không chiếu."
  no-mate: Bên {side} không chiếu hết được trong một nước.
  free: "{piece} ăn {target}, và không quân nào ăn lại được."
  taken-back: "Không ăn không được {target}. {replier}⟨ ở {from}⟩ sẽ ăn lại."
  none-free: Bên {side} không ăn không được quân nào.
  find-crossed: "Các quân {side} đã qua sông ở đây: {points}."
  find-none-crossed: "Bên {side} chưa có quân nào qua sông."
  mate-still-check: "Đi {move} thì bị {piece} ăn Tướng."
  mate-would-face: "Đi {move} thì hai Tướng đối mặt."

ask:
  proposal: "{piece} đi thế này được không?"
  proposals: "{piece} đi thế này được không? Nước nào cũng bắt đầu từ hình này."
  any-proposal: Đi thế này được không?
  any-proposals: Đi thế này được không? Nước nào cũng bắt đầu từ hình này.
  candidates: Giả sử không có gì cản. {piece} ở {from} đi một nước thì đến được những điểm nào trên bàn cờ?
  destinations: "{piece} ở {from} đi một nước thì đến được những điểm nào?"
  attackers: Những quân nào ăn được {piece} ở {from}?
  block: "{piece} muốn đi: {move}. Em đặt một quân vào những điểm trống nào trên đường thì cản được?"
  route: "{piece} đi từ {from} đến {to} ít nhất mấy nước? Các quân khác đứng yên. Chỉ nước cuối mới được ăn quân."
  after: "Vừa đi: {moves}. Hình này là lúc đã đi xong."
  short-proposals: "Quân {piece} đi được đến đó không?"
  short-candidates: "Nếu không bị cản, quân {piece} đến được đâu? Em khoanh nhé."
  short-destinations: "Khoanh các điểm quân {piece} đi được."
  short-attackers: "Ai ăn được quân {piece}? Em khoanh nhé."
  short-block: "Đặt quân ở đâu thì cản được {piece}? Em khoanh nhé."
  short-route: "Quân {piece} cần ít nhất mấy nước? Đánh dấu số đó."
  why: Vì sao?
  points: Các điểm
  moves: Số nước
  find-piece: "{piece} ở đâu? Em tìm hết nhé."
  find-home: Lúc bắt đầu ván cờ, {piece} đứng ở đâu? Em tìm hết nhé.
  find-palace: Cung của bên {side} có những điểm nào?
  captures: Bên {side} đi một nước thì ăn được những quân nào?
  protectors: Ai bảo vệ {piece} ở {from}?
  read: Bên {side} đi {move}. Quân đó đến điểm nào?
  tour: "{piece} ở {from} phải dừng ở từng ngôi sao, và không được ăn quân. Ít nhất mấy nước?"
  short-find-piece: "{piece} ở đâu? Em khoanh hết nhé."
  short-find-home: Lúc đầu {piece} đứng ở đâu? Khoanh hết nhé.
  short-find-palace: Khoanh từng điểm của cung bên {side}.
  short-captures: Bên {side} ăn được ai? Em khoanh nhé.
  short-protectors: "Ai bảo vệ quân {piece}? Em khoanh nhé."
  short-read: Bên {side} đi {move}. Khoanh điểm đến.
  short-tour: Dừng ở mọi ngôi sao. Đánh dấu số nước ít nhất.
  before-and-after: "Vừa đi: {moves}. Hãy trả lời theo hình sau khi đi."
  check: Những quân nào đang chiếu {piece} ở {from}?
  legal: Trong ván cờ, có được đi thế này không?
  all-legal: Trong ván cờ, có được đi thế này không? Nước nào cũng bắt đầu từ hình này.
  escapes: Bên {side} bị chiếu. Đi quân đến đâu thì thoát? Em tìm hết các điểm nhé.
  mates: Bên {side} đi một nước có chiếu hết được không? Em tìm hết các điểm đến của nước đó nhé.
  free: Bên {side} ăn được những quân nào mà không bị ăn lại? Em tìm hết nhé.
  short-check: Ai đang chiếu? Em khoanh nhé.
  short-legal: "Trong ván cờ, quân {piece} được đi thế không?"
  short-escapes: Cứu bên {side}! Khoanh mọi điểm đến.
  short-mates: "Khoanh điểm đến để {side} chiếu hết."
  short-free: Khoanh mọi quân {side} ăn không.
  solve: "{side} đi trước, thắng sau {length}."
  solve-checks: "{side} đi trước, nước nào cũng chiếu, thắng sau {length}."
  short-solve: "{side} thắng sau {length}. Khoanh quân đi trước và điểm nó đến."
  short-solve-checks: "{side} chiếu liên tục, thắng sau {length}. Khoanh quân đi trước và điểm nó đến."
  study: "{side} đi trước. Tìm cách đi hay nhất."
  first-move: "Nước đầu"
  study-moves: "Các nước đi"
  screen-proposals: "Quân {piece} đi một nước đến đó được không?"
  screen-legal: "Trong ván cờ, quân {piece} được đi thế không?"
  screen-candidates: "Nếu không bị cản, quân {piece} đi được đến đâu?"
  screen-destinations: "Quân {piece} đi một nước được đến đâu?"
  screen-attackers: "Ai ăn được quân {piece}?"
  screen-check: "Quân nào đang chiếu?"
  screen-block: "Đặt quân ở đâu thì cản được {piece}? Em chạm vào đó."
  screen-route: "Quân {piece} cần ít nhất mấy nước để đến đó?"
  screen-tour: "Quân {piece} cần ít nhất mấy nước để lấy hết sao?"
  screen-find-piece: "Chạm vào mọi quân {piece}."
  screen-find-home: "Chạm vào chỗ đứng ban đầu của mỗi quân {piece}."
  screen-find-palace: "Chạm vào từng điểm trong cung của {side}."
  screen-captures: "{side} ăn được quân nào? Hãy đi từng nước ăn."
  screen-protectors: "Ai bảo vệ quân {piece}? Em chạm vào đó."
  screen-read: "{side}: {move}. Hãy đi nước đó."
  screen-escapes: "Cứu {side}! Hãy đi từng nước gỡ chiếu."
  screen-mates: "Hãy đi từng nước mà {side} chiếu hết."
  screen-free: "{side} ăn không được quân nào? Hãy đi từng nước ăn."
  screen-solve: "Hãy đi cho {side} và thắng sau {length}."
  screen-solve-checks: "Hãy đi cho {side}, nước nào cũng chiếu, và thắng sau {length}."
  short-any-proposals: "Đi theo mũi tên được không?"
  short-any-legal: "Trong ván cờ, được đi thế không?"
  find-crossed: "Những quân nào của bên {side} đã qua sông?"
  short-find-crossed: "Quân {side} nào đã qua sông? Em khoanh nhé."
  screen-find-crossed: "Chạm vào các quân {side} đã qua sông."

key:
  can-go: "Đi được."
  cannot-go: "Không đi được."
  move-works: "{move} thì được."
  move-fails: "{move} thì không được."
  piece-on: "{piece}⟨ ở {point}⟩"
  candidates: "Nếu không bị cản, nó đến được {answer}."
  destinations: "{piece} đi được đến {answer}."
  moves: "{piece} đi được {answer}."
  no-destinations: "{piece} không đi đâu được."
  attackers: "{answer} ăn được {piece}."
  no-attackers: "Không quân nào ăn được {piece}."
  check: "{answer} đang chiếu {piece}."
  no-check: "{piece} không bị chiếu."
  block: "Đặt một quân ở {answer} là cản được."
  captures: "Bên {side} ăn được {answer}."
  protectors: "{answer} bảo vệ {piece}."
  count: "Ít nhất phải đi {count} nước."
  escapes: "Bên {side} đi {answer} là thoát chiếu."
  mates: "Bên {side} đi {answer} là chiếu hết."
  free: "Bên {side} ăn không được {answer}."
  and-others: "{move} và {count} nước khác"
  circled: "Khoanh {count} chỗ"

puzzle:
  proposals: "Quân cờ có đi theo mũi tên được không?"
  legal: "Trong ván cờ, có được đi theo mũi tên không?"
  candidates: "Nếu không bị cản, quân được đánh dấu đi một nước đến được những điểm nào?"
  destinations: "Viết hết các nước đi của quân được đánh dấu."
  attackers: "Những quân nào ăn được quân được đánh dấu?"
  check: "Những quân nào đang chiếu Tướng được đánh dấu?"
  protectors: "Những quân nào bảo vệ quân được đánh dấu?"
  block: "Đặt thêm một quân ở điểm trống nào trên đường thì cản được nước này?"
  route: "Quân được đánh dấu cần ít nhất mấy nước để đến vòng tròn? Chỉ nước cuối được ăn quân."
  tour: "Quân được đánh dấu phải dừng ở từng ngôi sao, không được ăn quân. Ít nhất mấy nước?"
  captures: "Viết hết các nước ăn quân."
  escapes: "Viết hết các nước thoát chiếu."
  mates: "Chiếu hết trong một nước. Viết hết các nước làm được như vậy."
  free: "Viết hết các nước ăn quân mà không bị ăn lại."
  solve: "Thắng sau {length}."
  solve-checks: "Chiếu liên tục, thắng sau {length}."
  study: "Tìm cách đi hay nhất."

solve:
  lengths: "1 nước|2 nước|3 nước|4 nước|5 nước|6 nước|7 nước|8 nước|9 nước|10 nước|11 nước|12 nước"
  turn: "{number}. {move}, {reply}"
  last-turn: "{number}. {move}"
  between-turns: "  "
  checkmate: "Chiếu hết."
  named-mate: "Chiếu hết: {name}."
  stalemate: "{side} không bị chiếu nhưng hết nước đi nên thua."
  also: "Cũng đúng: {moves}."
  variation: "Biến: {line}"
  unproved: "Đây là lời giải của tác giả. Các nước đều hợp lệ nhưng chưa được chứng minh, và không tính điểm."
  no-line: "Chưa có lời giải được chứng minh nên không tính điểm."
  no-marks: "không tính điểm"
  no-win: "{side} không thể thắng sau {length}."
  no-win-checks: "{side} không thể chiếu liên tục để thắng sau {length}."
  refuted: "Sau {move}, {side} đi {reply}, và không kịp thắng trong số nước đã cho."
  no-check: "{move} không chiếu."
  astray: "Nước {number} đi sai. {why}"
  unplayable: "Ở nước {number}, không đi được {move}. {why}"
  no-such-move: "{side} không có đúng một quân đi được như vậy."
  unfinished: "Nước cuối không kết thúc ván cờ."
  shortest: "Cách thắng nhanh nhất là {line}"

mate-name:
  horse-cannon: "mã hậu pháo"
  double-cannon: "pháo trùng"
  smothered-palace: "muộn cung"
  iron-bolt: "thiết môn thuyên"
  stable-horse: "mã ngọa tào"
  corner-horse: "mã quải giác"
  angler-horse: "mã điếu ngư"
  side-tiger: "trắc diện hổ"
  double-chariot: "song xe thác"
  two-soldiers: "nhị quỷ phách môn"
  facing-generals: "đối diện tiếu"

caption:
  crossed: "Đã qua sông"
  palace: "Cung"
  home: "Chỗ của {piece}"
  captures: "Ăn được"
  protectors: "Bảo vệ {piece}"
  check: "Chiếu!"
  escapes: "Các cách thoát chiếu"
  mates: "Chiếu hết!"
  solve: "Đi thế là thắng"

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
  stars: "Các ngôi sao: {points}."
  board-black: "Bàn cờ tướng, bên Đen ở dưới. Các quân: {pieces}."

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
  enemy: quân bên kia
  skipped: không kiểm tra
  needs: Muốn kết luận đầy đủ, còn phải xét phần còn lại của thế cờ, lượt đi và sự an toàn của hai Tướng.
  missing: Tướng còn thiếu
  footer: Đạt kiểm tra cục bộ không có nghĩa là nước đi hợp lệ, an toàn hay sẽ thắng.
  general: Tướng không bị chiếu, không đối mặt?
  game-result: Kết quả trong ván cờ
  orientation-black: "Bên Đen ở dưới. Các cột từ a đến i tính từ phải sang, các hàng từ 0 đến 9 tính từ trên xuống."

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
  teaching-positions: Các hình này để luyện tập, không phải ván cờ thật.
  footer: Ở đây chỉ xem cách đi quân, không xét chiếu tướng, lượt đi, nước tốt hay xấu.
  mark-mover: nhìn quân này
  mark-via: chân mã hoặc mắt tượng trống
  mark-blocker: quân cản
  grid: Bảng chấm bài
  grid-help: Trong bảng trả lời, ở cột “Câu sai” (wrong), hãy nhập số hiệu các câu mỗi học sinh làm sai, hoặc “không có”.
  student: Học sinh
  own-position: Thế cờ em tự xếp
  mark-star: ngôi sao cần đến
  partial: "Đây chỉ là một phần thế cờ: hai Tướng không được vẽ."
  some-partial: Có hình chỉ là một phần thế cờ, không vẽ Tướng.
  before: Trước
  after: Sau
  practice-link: Tự kiểm tra bài
  footer-game: Các câu hỏi này theo luật của ván cờ thật, có xét chiếu tướng.
  footer-mixed: "Các bài có xét chiếu tướng: {ids}. Các bài khác chỉ xem cách đi quân."
  footer-some: Chỉ các câu về ván cờ, chiếu, chiếu hết và ăn không mới xét chiếu tướng. Các câu khác chỉ xem cách đi quân.
  from-game: Lấy từ {game}, ở lượt {turn}.
  game-went-on: Trong ván, nước đã đi là {move}.
  bottom-red: "Bên Đỏ ở dưới."
  bottom-black: "Bên Đen ở dưới."
  bottom-mover: "Bên đi ở dưới. Bài nào không có riêng một bên đi thì bên Đỏ ở dưới."
  parts: "Chỗ nào đường kẻ để ngỏ thì bàn cờ còn tiếp."
  red-to-move: "Đỏ đi trước"
  black-to-move: "Đen đi trước"
  each-afresh: "Nước nào cũng bắt đầu từ hình này."
  mark-goal: "điểm cần đến"
  as-red-sees: "Trong lời văn của phiếu này, trên, dưới, trái, phải là theo hướng nhìn của bên Đỏ."
  pieces-left-off: "Các quân không liên quan đã được bỏ bớt."
  how-to-mark: "Quân cờ đứng ở giao điểm của các đường. Em **đánh dấu** một ô, hoặc **khoanh** từng điểm là đáp án."
  try-again-link: "Quét mã để làm lại"

title:
  general: Quân Tướng
  advisor: Quân Sĩ
  elephant: Quân Tượng
  horse: Quân Mã
  chariot: Quân Xe
  cannon: Quân Pháo
  soldier: Quân Tốt
  legal: Những nước được đi trong ván cờ
  escapes: Thoát chiếu
  mates: Chiếu hết một nước
  free: Quân ăn không
  in-game: Nước đi trong ván cờ
  missed: Từ các ván của lớp mình
  solve: "Bài tập sát cục"

rule:
  general: Tướng đi một bước lên, xuống hoặc sang ngang. Tướng không được ra khỏi **cung**.
  advisor: Sĩ đi chéo một bước. Sĩ không được ra khỏi **cung**.
  elephant: Tượng đi chéo hai bước và không được qua sông. Điểm ở giữa là **mắt tượng**. Có quân ở đó thì Tượng bị cản.
  horse: Mã đi thẳng một bước, rồi chéo ra ngoài một bước. Điểm đầu tiên là **chân mã**. Có quân ở đó thì Mã bị cản.
  chariot: Xe đi ngang hoặc đi dọc, bao xa cũng được. Xe không được nhảy qua quân nào.
  cannon: Pháo đi như Xe. Muốn ăn quân, Pháo phải nhảy qua đúng một quân. Quân đó là **ngòi**.
  soldier: Tốt tiến một bước, không được lùi. Qua **sông** rồi, Tốt còn được đi ngang một bước.
  legal: Không được để Tướng mình bị **chiếu**. Hai Tướng cũng không được **đối mặt**.
  escapes: "Có ba cách thoát **chiếu**: tránh, chặn hoặc ăn. Với Pháo, em còn có thể dời ngòi."
  mates: "**Chiếu hết** là chiếu mà không có cách thoát. Có bài không chiếu hết được."
  free: Ăn một quân mà không bị ăn lại thì gọi là **ăn không**.
  solve: "Tìm nước đầu tiên. Nước đó phải thắng trước **mọi** cách đỡ."

practice:
  title: Luyện tập
  question: Câu {number} trên {count}
  questions: Các câu hỏi
  board: Bàn cờ. Dùng các phím mũi tên để di chuyển, và phím xuống dòng để chọn điểm.
  tap-points: Chạm vào các điểm trên bàn cờ.
  tap-via: Chạm vào điểm đó trên bàn cờ.
  choose: Em chưa trả lời hết đâu.
  check: Kiểm tra
  next: Tiếp
  right: Đúng rồi!
  right-second: Lần này đúng rồi!
  try-again: Chưa đúng. Thử lại nhé.
  wrong: Chưa đúng, không sao đâu.
  explore: Em chạm vào một điểm để xem vì sao nhé.
  score: "Điểm: {score} trên {count}"
  my-score: Điểm của em
  first-tries: Điểm chỉ tính lần trả lời đầu tiên.
  save: Lưu bài để nộp cho thầy cô
  saved: Em tìm tệp vừa tải và gửi cho thầy cô. Không thấy tệp? Hãy chép đoạn chữ này rồi gửi.
  name-needed: Em viết tên mình trước nhé.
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
  point-blocks: Đặt quân ở {point} thì cản được.
  point-harmless: Đặt quân ở {point} thì không cản được.
  point-taken: "{point} không phải là điểm trống trên đường đi."
  point-holds: Ở {point} là {piece}.
  point-empty: Ở {point} không có quân nào.
  point-home: Lúc đầu, {piece} đứng ở {point}.
  point-not-home: Lúc đầu, {piece} không đứng ở {point}.
  point-in-palace: "{point} ở trong cung của bên {side}."
  point-outside-palace: "{point} không ở trong cung của bên {side}."
  point-own: "{piece} ở {point} là quân mình."
  point-other-side: "{piece} ở {point} là quân bên kia."
  point-not-read: Nước này không đến {point}.
  point-unreached: Bên {side} không có quân nào đi một nước mà đến được {point}.
  copy: Chép đoạn chữ
  copied: Đã chép. Em dán vào tin nhắn gửi thầy cô nhé.
  stars: Em được {stars} trên {count} ngôi sao
  second-tries: "Đúng ở lần thứ hai: {count} câu"
  still-to-do: "Còn phải làm: {count} câu"
  same-answer: Em thử câu trả lời này rồi. Đổi đi nhé.
  who: Em là ai?
  resume: Làm tiếp bài của {name} (đã làm {count} câu)
  unnamed: bạn lúc nãy
  someone-else: Em mới bắt đầu
  next-child: Đến lượt bạn khác
  hand-in: Nộp bài
  waiting: "Chưa gửi được. Câu trả lời này chờ trên máy đến khi máy tính của thầy cô nhận được."
  type-can-go: Gõ "đi được" hoặc "không đi được".
  type-skip: Gõ s để bỏ qua một câu, hoặc go 7 để đến câu 7.
  no-such-question: Không có câu nào mang số đó.
  unsent: "Số câu thầy cô chưa nhận được: {count}. Đừng đóng trang này, và hãy báo thầy cô."
  no-reply: "Máy tính của thầy cô không trả lời. Đừng đóng trang này, và hãy báo thầy cô."
  hand-in-confirm: "Còn {count} câu chưa làm. Vẫn nộp bài chứ?"
  not-me: "Không phải em"
  all-sent: "Đã nối lại. Thầy cô đã nhận đủ câu trả lời của em."
  or-new-link: "Nếu thầy cô đưa mã mới, em hãy quét mã đó."
  link-replaced: "Đường dẫn này đã hết. Em hãy quét mã mới của thầy cô rồi làm tiếp."
  moved: "Trang này không còn là của em nữa. Em hãy chọn tên mình, hoặc hỏi thầy cô."
  kept: "Còn {count} câu trả lời chờ trên máy này. Chúng sẽ được gửi khi em làm tiếp ở đây."
  whose: "Ở đây có mấy câu được làm dưới tên {name}. Ai đã làm?"
  theirs: "{name} làm"
  mine: "Em làm, và em không phải {name}"
  type-first-move: "Gõ nước đầu tiên, ví dụ a5-d5."
  solution: "Lời giải đầy đủ"
  play-on: "Nước đầu đúng rồi. Em đi tiếp đến khi thắng nhé."
  point-not-crossed: "Quân ở {point} chưa qua sông."
  choose-part: "Còn một phần chưa trả lời: {part}"

hint:
  general: Tướng đi mấy bước? Còn ở trong cung không? Ai đứng ở điểm đến?
  advisor: Có đúng một bước chéo không? Còn ở trong cung không? Ai đứng ở điểm đến?
  elephant: Có đúng hai bước chéo không? Có qua sông không? Ai đứng ở mắt tượng, ai ở điểm đến?
  horse: Mã đi đúng cách chưa? Chân mã ở sát bên Mã, theo chiều dài của nước đi. Ai đứng ở đó, ai ở điểm đến?
  chariot: Em dò ngón tay theo đường đi nhé. Có ai chắn đường không? Ai đứng ở điểm đến?
  cannon: Em đếm các quân ở giữa nhé. Muốn đi thì đường phải trống. Muốn ăn thì cần đúng một ngòi.
  soldier: Phía trước của Tốt là phía nào? Nó qua sông chưa? Ai đứng ở điểm đến?
  no-piece: Ai đứng ở điểm xuất phát nhỉ?
  reason: Em nghĩ lại xem vì sao nhé.
  via-horse: Chân mã nằm thẳng hàng sát bên Mã, theo chiều dài của nước đi.
  via-elephant: Mắt tượng nằm chính giữa điểm xuất phát và điểm đến.
  via-line: Em dò ngón tay từ điểm xuất phát. Giữa đường gặp quân nào trước?
  missing: Vẫn còn thiếu đấy.
  extra: Có điểm em chọn chưa đúng.
  more-moves: Từng ấy nước chưa đủ đâu.
  fewer-moves: Có đường ngắn hơn đấy!
  has-route: Có đường đi đấy. Tìm tiếp nhé!
  no-route: Em đi lại thử xem. Nước nào cũng đi được chứ?
  find-piece: Em nhìn chữ trên từng quân, rồi nhìn màu nhé.
  find-home: Bên Đỏ xếp ở dưới, bên Đen ở trên. Trái và phải giống nhau.
  find-palace: Em tìm ô vuông có hai đường chéo. Nhớ đếm cả điểm ở góc và ở cạnh.
  captures: Em thử từng quân một nhé. Nó ăn được ai?
  protectors: Giả vờ nó là quân bên kia. Ai ăn được nó?
  read: Em tìm quân đó trước. Rồi xem nó đi hướng nào, đi bao xa.
  tour: Em thử đến ngôi sao khác trước nhé. Phải dừng lại mới tính, đi qua thì không.
  legal: Em thử đi trong đầu nhé. Có quân nào ăn được Tướng mình không? Hai Tướng có đối mặt không?
  escapes: Ai đang chiếu? Em thử tránh, chặn và ăn nhé.
  mates: Em thử từng nước chiếu. Bên kia có tránh, chặn hay ăn được không?
  free: Em thử từng nước ăn, rồi xem có quân nào ăn lại được không.
  solve: "Thử từng nước chiếu, kể cả nước thí quân. Rồi tìm cách đỡ tốt nhất."
  find-crossed: "Nhà của Đỏ ở dưới sông, nhà của Đen ở trên sông."

slip:
  result: Đáp án là “{answer}”, không phải “{given}”.
  reason: Lý do là “{answer}”, không phải “{given}”.
  via-diagonal: Em nhìn nhầm điểm chéo rồi. Chân mã là {answer}.
  via: "{name}: {answer}, không phải {given}."
  not-given: "Em còn thiếu: {answer}."
  missing: "Còn thiếu: {points}."
  extra: "Chọn thừa: {points}."
  marked: "Đáp án đúng: {answer}."
  unanswered: "Em chưa làm câu này. Đáp án đúng: {answer}."

belief:
  ignores-leg: Quên cản chân mã
  own-piece-never-blocks: Tưởng quân mình không cản chân mã
  enemy-never-blocks: Tưởng quân bên kia không cản chân mã
  diagonal-leg: Tưởng chân mã là điểm chéo
  any-neighbour-blocks: Tưởng bị cản một chân là Mã hết đi
  nearby-piece-blocks: Tưởng quân nào ở gần cũng cản Mã
  horse-moves-like-elephant: Tưởng Mã cũng đi được như Tượng
  horse-stops-at-river: Tưởng Mã không qua sông được
  lands-on-friend: Tưởng ăn được quân mình
  ignores-eye: Quên cản mắt tượng
  elephant-crosses-river: Quên Tượng không được qua sông
  chariot-jumps: Tưởng Xe nhảy qua quân được
  cannon-needs-no-screen: Quên Pháo cần ngòi mới ăn được
  cannon-jumps-to-empty: Tưởng Pháo nhảy đến điểm trống được
  cannon-any-screens: Tưởng bao nhiêu ngòi cũng được
  soldier-retreats: Quên Tốt không được lùi
  soldier-early-sideways: Tưởng Tốt chưa qua sông cũng đi ngang được
  ignores-palace: Quên Tướng và Sĩ phải ở trong cung
  overlooks-protector: Không thấy quân bảo vệ
  forgets-facing: Quên luật hai Tướng đối mặt
  only-general-escapes: Tưởng chỉ Tướng mới thoát chiếu được
  any-check-is-mate: Tưởng cứ chiếu là chiếu hết
  ignores-check: Không để ý Tướng bị chiếu

advice:
  ignores-leg: Nhìn chân mã trước nhé! Có quân ở đó thì Mã bị cản.
  own-piece-never-blocks: Quân mình cũng cản chân mã đấy.
  enemy-never-blocks: Quân bên kia cũng cản chân mã. Mã chỉ ăn quân ở điểm đến.
  diagonal-leg: Chân mã không phải điểm chéo. Nó nằm thẳng hàng sát bên Mã, theo chiều dài của nước đi.
  any-neighbour-blocks: Mỗi nước đi chỉ có một chân mã. Quân đứng ở chân khác thì không sao.
  nearby-piece-blocks: Đứng gần chưa chắc đã cản. Chỉ quân đứng đúng chân mã của nước này mới cản Mã.
  horse-moves-like-elephant: Mã đi hai bước theo chiều này và một bước theo chiều kia. Hai và hai là cách đi của Tượng.
  horse-stops-at-river: Mã qua sông thoải mái, cả đi lẫn về.
  lands-on-friend: Nhìn điểm đến nhé! Không được ăn quân mình.
  ignores-eye: Nhìn mắt tượng trước nhé! Có quân ở đó thì Tượng bị cản.
  elephant-crosses-river: Tượng không được qua sông, chỉ ở bên mình thôi.
  chariot-jumps: Xe không nhảy được. Giữa đường có quân thì Xe bị chắn.
  cannon-needs-no-screen: Pháo chỉ ăn được khi nhảy qua một quân, gọi là ngòi.
  cannon-jumps-to-empty: Pháo chỉ nhảy khi ăn quân. Muốn đến điểm trống thì đường phải trống.
  cannon-any-screens: Pháo nhảy qua đúng một quân. Hai quân là quá nhiều.
  soldier-retreats: Tốt không được lùi, dù là để ăn quân.
  soldier-early-sideways: Tốt chỉ được đi ngang sau khi đã qua sông.
  ignores-palace: Tướng và Sĩ không được ra khỏi cung.
  overlooks-protector: Trước khi ăn, em xem có quân nào ăn lại được không nhé.
  forgets-facing: Hai Tướng không được đứng cùng một cột mà không có quân ở giữa.
  only-general-escapes: "Quân khác cũng giúp được Tướng: chặn đường chiếu, hoặc ăn quân đang chiếu."
  any-check-is-mate: Chỉ khi bên kia không tránh, không chặn, không ăn được thì mới là chiếu hết.
  ignores-check: Đi xong, không được để quân nào ăn được Tướng mình. Em nhìn kỹ rồi hãy buông tay.

score:
  right: "{count} câu đúng"
  partly-right: "{count} câu đúng một phần"
  wrong: "{count} câu sai"
  not-done: "{count} câu chưa làm"
  not-marked: "{count} câu chưa chấm"
  not-done-heading: "Chưa làm"

report:
  title: Báo cáo của lớp
  students: Số học sinh đã chấm
  average: Trung bình
  score: Điểm
  misconceptions: Những chỗ dễ nhầm
  misconceptions-help: “Rất có thể” nghĩa là chắc khoảng chín phần mười. “Cần kiểm tra thêm” thì chưa chắc, và phiếu luyện thêm sẽ kiểm tra.
  none-found: Không thấy lỗi sai nào có quy luật.
  seen-in: "Gặp ở: {labels}"
  no-answers: Chưa nhập câu trả lời nào.
  results-only: Chỉ chấm theo kết quả, vì không có lý do nào được ghi.
  unmarked: "Không chấm vì chưa rõ câu trả lời: {labels}"
  grid: Học sinh theo từng nội dung
  grid-help: Mỗi cột là một nội dung, dù nó nằm ở đâu trên phiếu của học sinh.
  cell-right: đúng
  cell-empty: chưa trả lời
  missed-by: "{missed} trong {count} em sai ít nhất một câu loại này"
  slips: Phiếu nhận xét mang về nhà
  all-right: Đúng hết. Giỏi lắm!
  remember: Ghi nhớ
  look-again: Xem lại
  follow-up: Luyện thêm
  who-needs-help: Em nào cần giúp
  likely: Rất có thể
  possible: Cần kiểm tra thêm
  guessing: Có vẻ đang đoán
  guessing-help: Câu trả lời không theo quy luật nào, hoặc đều giống nhau. Hãy cùng em làm một bài.
  no-pattern: Sai hoặc bỏ trống nhiều, chưa thấy quy luật
  doing-well: Lần này không cần giúp
  seen-earlier: Gặp ở các phiếu trước
  reteach: Ngày mai giảng lại
  other-ideas: Các nội dung khác
  topics-help: Mỗi ô ghi các câu em làm sai, theo số trên phiếu của chính em đó.
  also: Và
  your-board: Một câu em đã làm sai
  state-not-given: Chưa được giao
  state-not-marked: Chưa chấm
  state-unfinished: Chưa xong
  state-blank: Bỏ trắng
  unfinished-help: Còn câu trả lời chưa rõ, nên các em không được tính vào điểm trung bình.
  out-of: "Trên tổng số"
  not-shown-now: "Trong số này, chỉ thấy ở các phiếu trước"
  state-absent: "Vắng mặt"
  untried: "Chưa làm: {labels}"
  blanks-help: "Câu trong ngoặc là câu bỏ trống."
  part-marks: "Câu đúng một phần được một phần điểm."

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
  rules-standard: "Luật: tiêu chuẩn. Không nước nào được để tướng mình bị ăn, và bên hết nước đi thì thua. Thế cờ lặp lần thứ ba kết thúc ván: bên chiếu mãi hoặc đuổi mãi thua, nếu không thì hòa. Hết quân tấn công, 60 nước mỗi bên không ăn quân, hoặc đủ 400 nước cũng hòa."
  to-move: Đến lượt {side}.
  in-check: "{side} bị chiếu!"
  not-in-check: "{side} không bị chiếu."
  checked-by: "{piece}⟨ ở {from}⟩ đang chiếu."
  ways-out: "Các cách thoát: {moves}."
  exposed: "Sau nước này, {piece}⟨ ở {from}⟩ có thể ăn tướng."
  is-legal: Nước này hợp lệ.
  checkmate: Chiếu hết. {side} thắng.
  stalemate: "Hết nước đi: {loser} không còn nước nào, nên {side} thắng."
  perpetual-check: "{loser} chiếu mãi, nên {side} thắng."
  repetition: "Hòa: một thế cờ lặp lại ba lần."
  out-of-moves: "Hòa: đã hết số nước đi."
  goal: "{side} thắng!"
  going-on: Ván cờ chưa kết thúc.
  repeated: "Thế cờ này đã lặp hai lần. Lần thứ ba là hòa."
  turns-left: "Số lượt còn lại: {count}."
  goal-general: Ăn tướng đối phương.
  goal-mate: "Chiếu hết: chiếu mà bên kia không gỡ được."
  goal-take-all: Ăn hết quân đối phương.
  goal-take-one: Ăn một quân trước đối phương.
  goal-take: Ăn {count} quân trước đối phương.
  goal-far-rank: Đưa một quân tới hàng cuối bên kia.
  goal-stars: Đáp xuống {count} ngôi sao.
  goal-hold-out: Cầm cự được {count} lượt.
  or: "Hoặc:"
  to-win: Cách thắng
  set-up: Xếp bàn cờ như hình.
  coins: Đặt một đồng xu lên mỗi ngôi sao. Đáp xuống thì lấy đồng xu.
  first: "{side} đi trước, rồi lần lượt đi. Ai không đi được thì thua."
  no-facing: Hai tướng không được đối mặt.
  no-exposing: Không được để tướng mình bị chiếu.
  limit: Mỗi bên đi {count} lượt thì hòa.
  plays: "{side} đi {move}."
  type-move: Hãy gõ một nước đi, ví dụ {move}. Gõ undo để đi lại, hoặc q để dừng.
  perpetual-chase: "{loser} đuổi mãi một quân nên {side} thắng."
  dead-position: "Hòa: không bên nào còn quân qua sông được."
  no-capture: "Hòa: sáu mươi nước mỗi bên không ăn quân."
  check-warning: "Thế cờ này đã lặp hai lần. Nếu {loser} cứ chiếu mãi thì {loser} thua."
  chase-warning: "Thế cờ này đã lặp hai lần. Nếu {loser} cứ đuổi mãi quân đó thì {loser} thua."

question-kind:
  candidates: chỉ xét cách đi
  destinations: đi được đến đâu
  attackers: quân nào ăn được
  block: cản một nước đi
  route: đếm số nước
  find: tìm quân và điểm
  captures: ăn được quân nào
  protectors: ai bảo vệ nó
  read: đọc nước đi
  tour: hái sao
  legal: được đi trong ván cờ không
  escapes: thoát chiếu
  mates: chiếu hết một nước
  free: quân ăn không
  solve: "sát cục vài nước"

table:
  student: Họ tên
  id: Mã học sinh
  sheet: Số phiếu
  code: Mã phiếu
  wrong: Câu sai

review:
  title: Các câu trả lời cần xem lại
  read: Số phiếu đã đọc
  doubtful: Câu trả lời chưa rõ
  no-doubts: Mọi câu trả lời đã đọc đều rõ ràng.
  open-table: Hãy mở {table}.
  no-table: Để có bảng trả lời, hãy quét lại với --out.
  help: Trong bảng, mỗi câu dưới đây là một dấu hỏi. Hãy thay bằng câu trả lời của học sinh, hoặc xóa trống ô nếu em không trả lời. Câu còn dấu hỏi không được tính vào điểm.
  cell: Hàng {row}, cột có tên {label}
  type-move: Nhập “{yes}” hoặc “{no}”.
  type-number: Nhập số nước đi, hoặc “{none}”.
  type-points: Nhập các điểm, ví dụ “{points}”, hoặc “{none}”.
  differ: Các ảnh của trang này không khớp nhau.
  photocopies: "Có lẽ đây là các bản photo của cùng một trang, nên không biết bản nào của ai. Hãy in cho mỗi em một phiếu riêng:"
  in-file: "{file}, trang {page}"
  missing: Các trang còn thiếu
  missing-help: Các câu này là dấu hỏi trong bảng. Hãy thêm các trang này rồi quét lại, hoặc tự nhập câu trả lời.
  page: "Trang {page}: {labels}"
  unseen: Học sinh chưa có trang nào được đọc
  unnamed: Phiếu không có tên
  unnamed-help: Trong bảng, ô họ tên đang ghi số phiếu. Hãy thay bằng tên học sinh.
  unread: Không đọc được
  blank: Trang trắng. Nếu là mặt sau của tờ giấy thì không cần làm gì.
  no-code: Không đọc được mã QR của phiếu. Nếu đây là phiếu bài tập, hãy chụp lại cả trang, rõ nét và sáng đều.
  newer: Trang này được in bằng phiên bản xqsheet mới hơn. Hãy quét bằng phiên bản đó.
  other-sheet: Trang này thuộc một phiếu khác. Hãy quét cùng phiếu đã dùng để in nó.
  other-copy: Cùng câu hỏi, nhưng không phải phiếu của em nào trong lớp này. Hãy quét cùng lớp của nó.
  not-aligned: Không xác định chắc được bàn cờ và các ô. Hãy đặt giấy phẳng và chụp lại rõ nét, thấy đủ bốn dấu ở góc.
  bad-file: Không mở được dưới dạng ảnh.
  type-first-move: "Gõ hai điểm được khoanh, ví dụ “{points}”."

idea:
  friend-on-leg: quân mình cản chân
  enemy-on-leg: quân bên kia cản chân
  other-leg: có quân ở chân khác
  diagonal: có quân ở góc chéo
  two-and-two: đi như Tượng
  river: qua sông

progress:
  title: Tiến bộ
  new: mới gặp
  persisting: vẫn còn
  overcome: đã khắc phục
  away: không có bài
  left: đã nghỉ học
  help: Mỗi chỗ nhầm chỉ được đánh dấu ở những tuần có phiếu kiểm tra nó.
  nothing-yet: Chưa ghi nhận bài làm nào.
  family: Gửi gia đình
  scores: Từng tuần
  learnt: Trước còn nhầm, nay đã hiểu
  practise: Cùng luyện ở nhà
  practise-help: Bài làm cho thấy có lẽ em chưa rõ điều này. Hãy xếp thế cờ và nhờ em giải thích.
  nothing-to-practise: Bài làm chưa cho thấy chỗ hiểu sai nào chắc chắn.
  right-of: "Đúng {right} trên {count} câu"
  can-do: "Những điều con đã làm được"
  best-so-far: "Phần con làm tốt nhất đến nay"
  try-this: "Con sai nhiều nhất ở dạng câu này. Hãy bày bàn cờ, cùng con đi thử, rồi để con nói vì sao đi được hay không đi được."

book:
  contents: Mục lục
  chapter: Chương {number}
  exercises: Bài tập
  page: Trang
  answers: Đáp án
  reading: Cách xem hình

screen:
  clear: "Đến đó được."
  capture: "Ăn được!"
  off-board: "Chỗ đó ở ngoài bàn cờ."
  soldier-backward: "Tốt không bao giờ lùi."
  leaves-palace: "Nó phải ở trong cung."
  crosses-river: "Tượng không qua sông."
  soldier-sideways: "Phải qua sông trước đã."
  leg-blocked: "Chân Mã bị cản."
  eye-blocked: "Mắt Tượng bị cản."
  path-blocked: "Có quân chặn đường."
  path-blocked-cannon: "Pháo chỉ nhảy khi ăn quân."
  no-screen: "Cần một quân làm ngòi."
  too-many-screens: "Chỉ nhảy qua được một quân."
  friendly-destination: "Ở đó có quân mình."
  no-piece: "Không có quân để đi."
  generals-facing: "Hai Tướng sẽ đối mặt."
  general-exposed: "Tướng mình sẽ bị chiếu."
  gives-check: "Nó ăn được Tướng. Chiếu!"
  escaped: "Gỡ được rồi!"
  mate: "Chiếu hết!"
  only-check: "Chỉ là chiếu. Quân đang sáng gỡ được."
  no-check: "Nước này không chiếu."
  free: "Ăn không! Không ai ăn lại được."
  taken-back: "Quân đang sáng sẽ ăn lại."
  stands-still: "Ở đây không ăn quân. Hãy đi vòng."
  ticked: "Có {count} điểm đúng, đều có dấu tích."
  that-one: "Đúng!"
  not-that: "Không phải"
  lift: "Hãy chạm vào quân cần đi trước."
  again: "Làm lại"
  back: "Lùi lại"
  read: "Đọc to"
  leave: "Đóng"
  on-devices: "Chơi trên thiết bị"
  go-on: "Hay! Giờ tìm nước tiếp theo."
  refuted: "Bên kia đáp như vậy thì em không kịp thắng. Chạm bàn cờ để quay lại."
  wins-too: "Nước đó cũng thắng! Đây là một cách khác."
  stalemate: "Bên kia hết nước đi. Em thắng rồi!"
  must-check: "Ở bài này nước nào cũng phải chiếu."
  do-sheet: "Bây giờ các em làm phiếu nhé!"
  do-sheet-help: "Em xem đúng tên mình chưa. Dùng ngón tay đi thử rồi mới viết."
  go-through: "Làm xong: cùng chữa bài"

lesson:
  week: "Tuần {number}"
  plan: "Giáo án"
  minutes: "{count} phút"
  goal: "Mục tiêu:"
  say: "Hãy nói:"
  watch: "Lưu ý:"
  welcome: "Mở đầu"
  welcome-help: "Giơ một bộ cờ lên. Hỏi xem ai đã thấy trò này, và ở đâu."
  look-back: "Ôn lại"
  look-back-help: "Trong ứng dụng, màn hình mở đầu bằng các bàn lớp đã làm sai. Nếu không, hãy chiếu lại hai bàn của tuần trước."
  show: "Giảng"
  show-help: "Với mỗi bàn trên màn hình: cả lớp biểu quyết, một em lên thử, rồi bấm Đáp án."
  sheet: "Phiếu"
  sheet-help: "Khi màn hình báo, hãy phát phiếu và đọc to từng câu. Đáp án ở trang sau."
  if-wrong: "Sai ở {labels}?"
  play: "Chơi"
  play-help: "Phát mỗi cặp một bộ cờ và thẻ trò chơi. Đổi màu sau mỗi ván."
  home-help: "Sau buổi học, hãy gửi ảnh của tuần cho gia đình."
  learnt: "Tuần này em học"
  puzzle: "Cùng thử nhé"
  more: "Thử sức"
  more-help: "Em nào xong sớm làm thêm mặt thứ hai. Mặt này không tính điểm."
  handout-help: "Phát cho mỗi em trang này để giữ:"
  at-home: "Ở nhà"

handout:
  pieces: "Bảy loại quân cờ"
  pieces-help: "Mỗi bên có mười sáu quân. Có quân bên Đỏ viết một chữ, bên Đen viết chữ khác."
  moves: "Cách đi các quân"
  facing: "Hai Tướng không được **đối mặt**. Ở giữa phải có quân che."
  setup: "Xếp bàn cờ"
  setup-1: "Tướng đứng chính giữa hàng cuối."
  setup-2: "Hai bên lần lượt là Sĩ, Tượng, Mã, Xe."
  setup-3: "Pháo đứng trước Mã, cách một điểm."
  setup-4: "Năm Tốt xếp thành hàng, cách nhau một điểm."
  setup-5: "Bên Đỏ đi trước."
  river: "Sông"
  palace: "Cung"
  my-stars: "Những ngôi sao của em"
  stars-help: "Làm xong một bài, em tô một ngôi sao. Sao nhỏ dành cho phần Thử sức."

certificate:
  title: "Chứng nhận cờ tướng"
  was-in: "đã tham gia học cờ tướng cùng lớp {class}."
  shown: "Bài làm học kỳ này cho thấy em đã biết:"
  teacher: "Giáo viên"
  board: "Bàn cờ và các quân"
  captures: "Tìm nước ăn quân"
  protecting: "Quân được và không được bảo vệ"
  reading: "Đọc nước đi"
  legal: "Nước nào được phép đi"
  escapes: "Gỡ chiếu"
  mates: "Chiếu hết một nước"
  general: "Cách đi Tướng"
  advisor: "Cách đi Sĩ"
  elephant: "Cách đi Tượng"
  horse: "Cách đi Mã"
  chariot: "Cách đi Xe"
  cannon: "Cách đi Pháo"
  soldier: "Cách đi Tốt"
  work: "Số câu làm đúng trong học kỳ: {count}"
