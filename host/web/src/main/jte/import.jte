@import dev.parlor.school.paper.Worksheet
@import dev.parlor.web.teacher.ImportPages.ImportPage
@import dev.parlor.wording.Language
@import java.util.List
@param Language reader
@param ImportPage page
!{boolean register = page.register();}
<form id="import" method="post" action="${page.action()}" enctype="multipart/form-data" class="card stack" data-in-place data-preview="${page.action()}&preview">
  <h1 dir="auto">${page.title(reader)}</h1>
  @template.parts.once()
  <input type="hidden" name="seen" value="${page.fingerprint()}">
  <div class="halves">
    <div>
      @if(page.target().isEmpty())
        <div class="field"><label for="name">${register ? reader.words("web.import.className") : reader.words("web.activity.title")}</label><input id="name" name="name" value="${page.sent().get("name")}" maxlength="${register ? 60 : 100}" autocomplete="off" required="${register}" data-keep autofocus></div>
      @endif
      <div class="field">
        <label for="pasted">${register ? reader.words("web.import.names") : reader.words("web.import.list")}</label>
        <textarea id="pasted" name="pasted" rows="9" dir="auto" spellcheck="false" data-keep>${"\n" + page.sent().get("pasted")}</textarea>
        <small>${register ? reader.words("web.import.names.help") : reader.words("web.import.list.help")}</small>
      </div>
      <div class="field"><label for="file">${reader.words("web.import.file")}</label><div class="row"><input id="file" name="file" type="file">@if(page.uploaded())<button id="clear" type="button" class="small" data-clears="file">${reader.words("web.import.clear")}</button>@endif</div></div>
      @if(!register && page.target().isEmpty())<div class="field"><label for="set-language">${reader.words("option.about.language")}</label>@template.parts.languages(reader, "set-language", page.sent().get("set-language"))</div>@endif
      <p id="save"><button class="primary">${page.warnings().stream().anyMatch(warning -> !warning.aside()) ? reader.words("web.import.anyway") : register ? reader.words("web.import.addPupils") : reader.words("web.import.save")}</button></p>
    </div>
    <div id="preview" class="panel" aria-live="polite">
      @template.parts.refusal(page.refusal())
      @template.parts.warnings(reader, page.warnings())
      @template.parts.reading(reader, page.reading(), register ? List.of(reader.words("web.reading.first"), reader.words("web.reading.last")) : List.of(reader.words("web.reading.question"), reader.words("web.reading.answer")), !page.refusal().isEmpty() || page.warnings().stream().anyMatch(warning -> !warning.option().isEmpty() && !warning.aside()), !register)
      @if(!page.names().isEmpty())
        <h2>${reader.words("web.room.pupils", page.names().size())}</h2>
        <ul class="names">@for(String name : page.names())<li class="chip"><bdi>${name}</bdi></li>@endfor</ul>
      @elseif(!page.questions().isEmpty())
        <h2>${reader.words("web.sets.size", page.questions().size())}</h2>
        @template.parts.sample(reader, Worksheet.of("", page.questions().stream().limit(10).toList(), reader).items())
      @endif
    </div>
  </div>
</form>
