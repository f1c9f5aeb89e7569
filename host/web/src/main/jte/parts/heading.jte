@import dev.parlor.wording.Language
@import dev.parlor.web.view.Field
@import dev.parlor.web.view.OptionsPage
@param Language reader
@param OptionsPage page
<div class="titled">
  @template.parts.picture(reader, page.game())
  <h1>${page.title(reader)} <small>${page.game().labels(reader).name(page.mode().id())}</small></h1>
</div>
<p><b>${page.game().labels(reader).summary(page.mode())}</b></p>
@if(!page.mode().rules().isEmpty())
  <%-- The rules fold away where they would push the options off a phone. --%>
  <details id="rules" class="rules" open="${!page.teacher() && page.fields(reader).stream().noneMatch(field -> field.control() == Field.Control.TICKS)}"><summary>${reader.words("web.options.rules")}</summary><p>${page.game().labels(reader).rules(page.mode())}</p></details>
@endif
