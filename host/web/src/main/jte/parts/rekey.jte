@import dev.parlor.api.Answer
@import dev.parlor.api.data.Control
@import dev.parlor.school.paper.Paper
@import dev.parlor.wording.Language
@param Language reader
@param Paper.Item item
@param int number
@param String path
!{Answer answer = item.key().answer();}
<details id="rekey${number}">
  <summary>${reader.words("web.paper.rekey")}</summary>
  <form method="post" action="${path}" class="field" data-in-place>
    <input type="hidden" name="number" value="${number}">
    @if(item.control() instanceof Control.Choice choice && answer.kind() != Answer.Kind.ORDER)
      <fieldset class="field"><legend>${reader.words("web.work.right")}</legend><div class="picks">@for(String each : choice.choices())<label><input type="checkbox" name="answer" value="${each}" checked="${answer.accepted().contains(each)}"><span><bdi>${each}</bdi></span></label>@endfor</div></fieldset>
    @else
      <label for="key${number}">${reader.words("web.paper.rekey.lines")}</label>
      <textarea id="key${number}" name="answer" dir="auto" rows="${answer.accepted().size() + 1}" required>${String.join("\n", item.accepted(reader))}</textarea>
    @endif
    <p><button class="small">${reader.words("web.paper.rekey.save")}</button></p>
  </form>
</details>
