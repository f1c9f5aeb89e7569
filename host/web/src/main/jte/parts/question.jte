@import dev.parlor.engine.text.SafeText
@import dev.parlor.school.sets.SetStore
@import dev.parlor.school.sets.TypedQuestion
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param SetStore.Item item
@param String path
@param int after
@param int size
!{String id = "q" + item.id(); TypedQuestion typed = item.typed(); int place = item.place(); String action = path + "?after=" + after;}
<form id="${id}" method="post" action="${action}" enctype="multipart/form-data" class="question-row" aria-label="${reader.words("web.editor.row", place)}" data-in-place>
  <b>${place}</b>
  <div class="asking">
    @template.parts.part(reader, id, action, typed, TypedQuestion.Part.TEXT)
    <div class="row">
      @for(String hash : item.picture().stream().toList())<img src="${path}/picture?${hash}" alt="${reader.words("questions.picture")}" loading="lazy">@endfor
      <label class="button small">${item.picture().isPresent() ? reader.words("web.editor.otherPicture") : reader.words("web.editor.picture")}<input id="${id}-picture" name="picture" type="file" accept="image/*" class="unseen-text" data-sends></label>
      @if(item.picture().isPresent())<button class="small" name="no-picture">${reader.words("web.editor.noPicture")}</button>@endif
    </div>
  </div>
  @template.parts.answers(reader, id, action, item)
  <div class="row">
    <button class="small" name="move" value="${place - 1}" aria-label="${reader.words("web.editor.up", place)}" disabled="${place == 1}">↑</button>
    <button class="small" name="move" value="${place + 1}" aria-label="${reader.words("web.editor.down", place)}" disabled="${place == size}">↓</button>
    <button class="small" name="drop" aria-label="${reader.words("web.editor.remove", place)}" data-ask="${typed.isBlank() ? null : reader.words("web.editor.remove.ask", place, SafeText.quote(typed.get(TypedQuestion.Part.TEXT) + " " + String.join(", ", typed.right())))}">@template.parts.icon("x")</button>
  </div>
  <details id="${id}-more">
    <summary>${reader.words("web.editor.details")} <span class="problem">${reader.words(typed.problem())}</span></summary>
    <div class="fields">
      @for(TypedQuestion.Part part : List.of( TypedQuestion.Part.EXPLANATION, TypedQuestion.Part.TAGS, TypedQuestion.Part.SECONDS))@template.parts.part(reader, id, action, typed, part)@endfor
      <div class="field"><label for="${id}-place">${reader.words("web.editor.place")}</label><input id="${id}-place" name="place" inputmode="numeric" autocomplete="off" data-sends></div>
    </div>
  </details>
</form>
