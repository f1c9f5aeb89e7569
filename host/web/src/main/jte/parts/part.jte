@import dev.parlor.school.sets.TypedQuestion
@import dev.parlor.wording.Language
@param Language reader
@param String row
@param String path
@param TypedQuestion typed
@param TypedQuestion.Part part
<div class="field ${part.id()}"><label for="${row}-${part.id()}">${reader.words("web.part." + part)}</label><textarea id="${row}-${part.id()}" rows="${Math.min(6, typed.get(part).split("\n", -1).length + typed.get(part).length() / 45)}" dir="auto" data-path="${path}" data-part="${part.name()}">${"\n" + typed.get(part)}</textarea></div>
