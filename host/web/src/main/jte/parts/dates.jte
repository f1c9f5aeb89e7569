@import dev.parlor.wording.Language
@import dev.parlor.school.marks.Dates
@param Language reader
@param Dates dates
<div class="field"><label for="from">${reader.words("web.marks.from")}</label><input id="from" name="from" type="date" value="${dates.from().toString()}"></div>
<div class="field"><label for="to">${reader.words("web.marks.to")}</label><input id="to" name="to" type="date" value="${dates.to().toString()}"></div>
<button>${reader.words("web.marks.show")}</button>
