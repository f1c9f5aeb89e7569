@import dev.parlor.core.progress.Progress
@import dev.parlor.web.pupil.RecordPages.ProgressPage
@import dev.parlor.web.view.Markup
@import dev.parlor.wording.Language
@param Language reader
@param ProgressPage page
<h1>${Markup.of(reader, "web.progress.of", @`<bdi>${page.pupil().name()}</bdi>`)}</h1>
@for(Progress progress : page.games())
  @template.parts.progress(reader, progress, page.installed())
@else
  @template.parts.nothing(reader, reader.words("web.progress.none"))
@endfor
