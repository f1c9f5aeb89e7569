@import dev.parlor.school.work.Assignment
@import dev.parlor.wording.Language
@import java.time.LocalDate
@param Language reader
@param Assignment assignment
@if(!assignment.group().isEmpty())<bdi>${assignment.group()}</bdi> · @endif@for(LocalDate day : assignment.starts().stream().toList())${reader.words("web.assign.startsOn", reader.day("day.near", day))} · @endfor
