@import dev.parlor.web.view.AnswerLanguage
@import dev.parlor.wording.Language
@param Language reader
@param String id
@param String chosen
<select id="${id}" name="${id}" class="languages"><option value="">${reader.words("web.language.unsaid")}</option>@for(AnswerLanguage each : AnswerLanguage.all(chosen, reader))<option value="${each.tag()}" selected="${each.tag().equals(chosen)}">${each.name()}</option>@endfor</select>
