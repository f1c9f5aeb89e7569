@import dev.parlor.engine.load.ModeInfo
@import dev.parlor.engine.load.OptionInfo
@import dev.parlor.school.sets.QuestionSet
@import dev.parlor.web.view.ActivityPage
@import dev.parlor.web.view.Field
@import dev.parlor.wording.Language
@import java.util.List
@import java.util.OptionalLong
@param Language reader
@param ActivityPage page
!{ModeInfo mode = page.options().mode(); OptionalLong set = page.sent().set();}
<input id="seed" type="hidden" name="seed" value="${page.sent().seed()}">
@for(OptionInfo option : mode.setOption().stream().toList())
  <input id="drawn-for" type="hidden" name="drawn-for" value="${set.isPresent() ? "" + set.getAsLong() : ""}">
  <div id="source" class="fields">
    @if(!page.sets().isEmpty())
      <div id="library" class="field">
        <label for="set">${reader.words("web.activity.set")}</label>
        <select id="set" name="set"><option value="">${reader.words("web.activity.noSet")}</option>@for(QuestionSet each : page.sets())<option value="${each.id()}" selected="${set.equals(OptionalLong.of(each.id()))}">${each.title()}</option>@endfor</select>
      </div>
    @endif
    @if(set.isEmpty())
      <div id="upload" class="field">
        <label for="${Field.nameOf(option)}">${reader.words("web.activity.file")}</label>
        <input id="${Field.nameOf(option)}" name="${Field.nameOf(option)}" type="file">
        @if(page.sent().reading().isOfAFile())<button id="clear" type="button" class="small" data-clears="${Field.nameOf(option)}">${reader.words("web.import.clear")}</button>@endif
        <small>${page.options().game().labels(reader).help(mode, option)}</small>
      </div>
    @endif
  </div>
  @template.parts.reading(reader, page.sent().reading(), List.of(reader.words("web.reading.question"), reader.words("web.reading.answer")), page.preview().filter(any -> any.prepared().warnings().stream().allMatch(warning -> warning.option().isEmpty() || warning.aside())).isEmpty(), true)
@endfor
