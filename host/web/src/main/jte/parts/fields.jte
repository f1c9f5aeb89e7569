@import dev.parlor.web.view.Field
@import dev.parlor.web.view.OptionsPage
@import dev.parlor.wording.Language
@import gg.jte.Content
@import java.util.List
@param Language reader
@param OptionsPage page
@param Content more = null
!{List<Field> fields = page.fields(reader);}
@template.parts.refusal(page.otherRefusal(reader))
<div id="fields" class="fields">@for(Field field : fields)@if(!field.isAdvanced())@template.parts.field(reader, field)@endif@endfor</div>
<details id="more" open="${page.showsMore(reader)}">
  <summary>${reader.words("web.options.more")}</summary>
  <div class="fields">
    @for(Field field : fields)@if(field.isAdvanced())@template.parts.field(reader, field)@endif@endfor
    @if(more == null)@template.parts.scoring(reader, page.choices().scoring())@else${more}@endif
  </div>
</details>
